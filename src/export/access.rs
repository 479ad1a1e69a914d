//! Who may use a file. Renaming over one bypasses its permissions and drops them, so both are
//! done here by hand.

use std::fs::{File, Metadata};
use std::io;
use std::path::Path;

/// Refuses a file that a shell's `>` could not write.
pub(super) fn check(path: &Path) -> io::Result<()> {
    #[cfg(unix)]
    nix::unistd::access(path, nix::unistd::AccessFlags::W_OK)?;
    #[cfg(not(unix))]
    File::options().write(true).open(path)?;
    Ok(())
}

/// A new file with the usual permissions, or a private one that nobody can open before it
/// [inherits](inherit) others.
pub(super) fn create(path: &Path, is_private: bool) -> io::Result<File> {
    let mut options = File::options();
    if is_private {
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    }
    options.write(true).create_new(true).open(path)
}

/// Gives `file` the owner, group and permissions of the `earlier` file at `path`. What cannot be
/// kept leaves it more private, never less. FAT and network drives may refuse all of it.
#[cfg(unix)]
pub(super) fn inherit(file: &File, path: &Path, earlier: &Metadata) {
    use std::os::unix::fs::{MetadataExt, PermissionsExt, fchown};
    // Only root may give a file away, but any member of a group may choose it.
    let _ = fchown(file, None, Some(earlier.gid()));
    let has_group = file.metadata().is_ok_and(|own| own.gid() == earlier.gid());
    let mode = earlier.mode();
    // In another group, anyone may have moved between "group" and "others".
    let common = mode >> 3 & mode & 0o7;
    let mode = match (inherit_list(file, path, has_group), has_group) {
        (false, _) => mode & 0o700,
        (true, false) => mode & 0o700 | common << 3 | common,
        (true, true) => mode & 0o777,
    };
    let _ = file.set_permissions(PermissionsExt::from_mode(mode));
    let _ = fchown(file, Some(earlier.uid()), None);
}

#[cfg(not(unix))]
pub(super) fn inherit(file: &File, _: &Path, earlier: &Metadata) {
    let _ = file.set_permissions(earlier.permissions());
}

/// Copies the access control list, without which a mode may grant more than it did, or drops the
/// one that came from the folder. Returns whether the two files now agree.
#[cfg(target_os = "linux")]
fn inherit_list(file: &File, path: &Path, has_group: bool) -> bool {
    use rustix::fs::{XattrFlags, fremovexattr, fsetxattr, getxattr};
    use rustix::io::Errno;
    const NAME: &str = "system.posix_acl_access";
    const LONGEST: usize = 1 << 16;
    let is_absent = |fault| matches!(fault, Errno::NODATA | Errno::NOTSUP);
    let mut list = vec![0; LONGEST];
    match getxattr(path, NAME, &mut list[..]) {
        Ok(length) => {
            has_group && fsetxattr(file, NAME, &list[..length], XattrFlags::empty()).is_ok()
        }
        Err(fault) => is_absent(fault) && fremovexattr(file, NAME).err().is_none_or(is_absent),
    }
}

#[cfg(all(unix, not(target_os = "linux")))]
fn inherit_list(_: &File, _: &Path, _: bool) -> bool {
    true
}
