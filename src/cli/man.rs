//! The manual page.

use std::io;

use clap_mangen::Man;

/// One page, with a section for each command.
pub(super) fn page(definition: clap::Command) -> io::Result<Vec<u8>> {
    let mut definition = definition.disable_help_subcommand(true);
    definition.build();
    let (whole, mut page) = (Man::new(definition.clone()), Vec::new());
    whole.render_title(&mut page)?;
    whole.render_name_section(&mut page)?;
    page.extend(sections(&definition)?.bytes());
    for command in definition.get_subcommands() {
        let heading = format!(".SH \"GRIDREEL {}\"\n", command.get_name().to_uppercase());
        page.extend((heading + &sections(command)?.replace(".SH ", ".SS ")).bytes());
    }
    // No line of the licence starts with a full stop or a quote, or holds a backslash.
    page.extend(concat!(".SH FONT\n.nf\n", include_str!("../../docs/font-license.txt")).bytes());
    Ok(page)
}

fn sections(command: &clap::Command) -> io::Result<String> {
    let (man, mut text) = (Man::new(command.clone()), Vec::new());
    man.render_synopsis_section(&mut text)?;
    man.render_description_section(&mut text)?;
    man.render_options_section(&mut text)?;
    man.render_extra_section(&mut text)?;
    Ok(String::from_utf8_lossy(&text).replace(".SH EXTRA", ".SH NOTES"))
}
