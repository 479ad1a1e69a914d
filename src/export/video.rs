//! MP4 and WebM, by piping raw frames to the user's `ffmpeg`.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};

use super::encoder_input::EncoderInput;
use super::frame_batches::each_batch;
use super::leftovers::{Leftover, listed};
use super::patches::Screen;
use super::yuv::Planes;
use crate::error::{Error, ErrorKind};
use crate::raster::{Pixel, over, premultiplied, straight};
use crate::scene::{PixelRect, Reel};

/// Players assume BT.709 for HD sizes, so the frames are in it and say so. Older versions of ffmpeg
/// take the tags from the output's options, and newer ones from the frames.
const COLOR_ARGUMENTS: &str = "-vf \
    setparams=colorspace=bt709:range=tv:color_primaries=bt709:color_trc=iec61966-2-1 \
    -colorspace bt709 -color_primaries bt709 -color_trc iec61966-2-1 -color_range tv";

/// Each chroma sample is the mean of four pixels. Untagged, it would be taken for their left edge.
/// This too goes to both the frames and the output.
const CHROMA_ARGUMENTS: &str = "-chroma_sample_location center";

/// The search for longer runs of B-frames takes a tenth of the time, and saves 2% of the bytes.
const MP4_ARGUMENTS: &str =
    "-c:v libx264 -preset veryfast -tune animation -crf 18 -bf 1 -movflags +faststart";
const WEBM_ARGUMENTS: &str = "-c:v libvpx-vp9 -crf 28 -b:v 0 -cpu-used 5 -row-mt 1";

/// How many of ffmpeg's last lines go into the message when it fails.
const LOG_LINES: usize = 4;

pub(super) fn write_mp4(input: EncoderInput) -> io::Result<()> {
    write(input, "mp4", MP4_ARGUMENTS, false)
}

/// Windows documents its H.264 decoder up to level 5.1, between these sizes.
pub(super) fn mp4_warning(reel: &Reel) -> Option<String> {
    const MACROBLOCKS_A_SECOND: usize = 983_040;
    let (width, height) = (reel.canvas.width(), reel.canvas.height());
    let fps = reel.timing.map_or(1, |timing| timing.fps) as usize;
    let plays = (48..=4096).contains(&width.next_multiple_of(2))
        && (48..=2304).contains(&height.next_multiple_of(2))
        && width.div_ceil(16) * height.div_ceil(16) * fps <= MACROBLOCKS_A_SECOND;
    (!plays).then(|| {
        format!(
            "some players cannot decode an mp4 of {width} × {height} at {fps} fps: they take from \
             48 × 48 to 4096 × 2304, up to H.264 level 5.1"
        )
    })
}

pub(super) fn write_webm(input: EncoderInput) -> io::Result<()> {
    let keeps_alpha = !input.reel.background.is_opaque();
    write(input, "webm", WEBM_ARGUMENTS, keeps_alpha)
}

fn write(input: EncoderInput, container: &str, codec: &str, keeps_alpha: bool) -> io::Result<()> {
    let EncoderInput { reel, frames, out, progress } = input;
    // ffmpeg only ever sees names of our own. It also needs to seek, which `out` may not allow.
    let make_folder = || tempfile::Builder::new().prefix("gridreel-").tempdir();
    // Bound in this order, the folder is removed while it is still listed.
    let (_listed, folder);
    (folder, _listed) = listed(make_folder, |folder| Leftover::Folder(folder.path().to_owned()))?;
    let [width, height] = [reel.canvas.right, reel.canvas.bottom].map(|side| side + side % 2);
    let even_canvas = PixelRect::new(0..width, 0..height);
    let fps = reel.timing.map_or(1, |timing| timing.fps);
    let pixels = if keeps_alpha { "yuva420p" } else { "yuv420p" };
    let arguments = format!(
        "-v error -nostdin -f rawvideo -pix_fmt {pixels} -s {width}x{height} -framerate {fps} \
         {CHROMA_ARGUMENTS} -i pipe:0 {COLOR_ARGUMENTS} {CHROMA_ARGUMENTS} {codec} -f {container}"
    );
    let start = || start(container, &arguments, folder.path());
    let (mut ffmpeg, running) = listed(start, |ffmpeg| Leftover::Process(ffmpeg.id()))?;

    let matte @ [red, green, blue, _] = premultiplied(reel.matte);
    let shown = |pixel: Pixel| match (keeps_alpha, pixel[3]) {
        // Some players ignore alpha, and show a clear pixel's colour.
        (true, 0) => [red, green, blue, 0],
        (true, _) => straight(pixel),
        (false, _) => over(pixel, matte),
    };
    let convert = |row: &[Pixel], target: &mut [Pixel]| match reel.background.is_opaque() {
        true => target.copy_from_slice(row),
        false => target.iter_mut().zip(row).for_each(|(target, pixel)| *target = shown(*pixel)),
    };
    let mut screen = Screen::new(even_canvas, shown(premultiplied(reel.background)));
    let mut planes = Planes::new(&screen, keeps_alpha);
    let mut pipe = ffmpeg.stdin.take().ok_or(io::ErrorKind::BrokenPipe)?;
    let sent = each_batch(reel, frames, progress, convert, |batch| {
        batch.into_iter().try_for_each(|(index, patches)| {
            screen.apply(&patches);
            patches.iter().for_each(|patch| planes.update(&screen, patch.rect));
            (0..frames[index].repeats).try_for_each(|_| pipe.write_all(&planes.bytes))
        })
    });
    drop(pipe);
    if sent.as_ref().is_err_and(|cause| cause.kind() != io::ErrorKind::BrokenPipe) {
        ffmpeg.kill()?;
        ffmpeg.wait()?;
        return sent;
    }
    let status = ffmpeg.wait()?;
    drop(running);
    match File::open(folder.path().join("video")) {
        Ok(mut video) if status.success() && sent.is_ok() => io::copy(&mut video, out).map(drop),
        _ => {
            let log = fs::read(folder.path().join("log")).unwrap_or_default();
            let log = String::from_utf8_lossy(&log);
            let lines: Vec<&str> = log.lines().collect();
            let said = lines[lines.len().saturating_sub(LOG_LINES)..].join(" / ");
            Err(failure(format!("ffmpeg made no video ({status}): {said}")))
        }
    }
}

fn start(container: &str, arguments: &str, folder: &Path) -> io::Result<Child> {
    let mut command = Command::new("ffmpeg");
    // In its own process group, ffmpeg gets no Ctrl-C. It ends when its input does.
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(&mut command, 0);
    let started = command
        .args(arguments.split_whitespace())
        .arg(std::path::absolute(folder.join("video"))?)
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .stderr(File::create(folder.join("log"))?)
        .spawn();
    started.map_err(|cause| match cause.kind() {
        io::ErrorKind::NotFound => {
            failure(format!("{container} needs ffmpeg, which is not on the PATH"))
        }
        _ => failure(format!("cannot start ffmpeg: {cause}")),
    })
}

fn failure(message: String) -> io::Error {
    let hint = "install ffmpeg with libx264 and libvpx, or write a GIF or an APNG";
    io::Error::other(Error::new(ErrorKind::Io, message).with_hint(hint))
}
