//! A manifest or a theme as it was copied from a page.

/// `text` without what copying from a page adds, and with every line where it was: Markdown
/// fences, a title on the first line, and no-break spaces outside quotes.
pub(crate) fn tidied(text: &str) -> String {
    let mut tidy = String::with_capacity(text.len());
    let (mut is_first, mut long_string) = (true, None);
    for line in text.lines() {
        let content = line.trim();
        let is_fence = content.starts_with("```") || content.starts_with("~~~");
        // Keys are in lower case, so a mistyped one is never taken for a title.
        let is_title = is_first
            && !content.contains(['{', '[', '=', '"'])
            && !content.starts_with(char::is_lowercase);
        is_first &= content.is_empty() || is_fence;
        if long_string.is_some() || !(is_fence || is_title) {
            push_with_plain_spaces(&mut tidy, line, &mut long_string);
        }
        tidy.push('\n');
    }
    tidy
}

/// `open` is the delimiter of a multi-line string that is still open.
fn push_with_plain_spaces(tidy: &mut String, line: &str, open: &mut Option<&'static str>) {
    const QUOTES: [&str; 4] = ["\"\"\"", "'''", "\"", "'"];
    let mut rest = line;
    while let Some(letter) = rest.chars().next() {
        let quote = QUOTES
            .into_iter()
            .find(|quote| rest.starts_with(quote) && open.is_none_or(|open| open == *quote));
        let length = match (quote, *open) {
            (Some(quote), _) => {
                *open = open.xor(Some(quote));
                quote.len()
            }
            (None, None) if letter == '#' => rest.len(),
            (None, Some(open)) if letter == '\\' && open.starts_with('"') => {
                rest.chars().take(2).map(char::len_utf8).sum()
            }
            _ => letter.len_utf8(),
        };
        tidy.push_str(if open.is_none() && !letter.is_ascii() && letter.is_whitespace() {
            " "
        } else {
            &rest[..length]
        });
        rest = &rest[length..];
    }
    *open = open.filter(|quote| quote.len() > 1);
}
