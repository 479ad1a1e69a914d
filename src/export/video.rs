//! MP4 and WebM, by piping raw frames to the user's `ffmpeg`.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};

use super::encoder_input::EncoderInput;
use super::frame_batches::each_batch;
use super::patches::Screen;
use crate::error::{Error, ErrorKind};
use crate::raster::{Pixel, over, premultiplied, straight};
use crate::scene::PixelRect;

/// Players assume BT.709 for HD sizes, so convert to it and say so. Older versions of ffmpeg take
/// the tags from the output's options, and newer ones from the frames.
const COLOR_ARGUMENTS: &str = "-vf scale=out_color_matrix=bt709:out_range=tv,\
    setparams=color_primaries=bt709:color_trc=iec61966-2-1 \
    -colorspace bt709 -color_primaries bt709 -color_trc iec61966-2-1 -color_range tv";
const MP4_ARGUMENTS: &str =
    "-c:v libx264 -preset veryfast -tune animation -crf 18 -movflags +faststart";
const WEBM_ARGUMENTS: &str = "-c:v libvpx-vp9 -crf 28 -b:v 0 -cpu-used 5 -row-mt 1";

/// How many of ffmpeg's last lines go into the message when it fails.
const LOG_LINES: usize = 4;

pub(super) fn write_mp4(input: EncoderInput) -> io::Result<()> {
    write(input, "mp4", MP4_ARGUMENTS, false)
}

pub(super) fn write_webm(input: EncoderInput) -> io::Result<()> {
    let keeps_alpha = !input.reel.background.is_opaque();
    write(input, "webm", WEBM_ARGUMENTS, keeps_alpha)
}

fn write(input: EncoderInput, container: &str, codec: &str, keeps_alpha: bool) -> io::Result<()> {
    let EncoderInput { reel, frames, out, progress } = input;
    // ffmpeg only ever sees names of our own. It also needs to seek, which `out` may not allow.
    let folder = tempfile::Builder::new().prefix("gridreel-").tempdir()?;
    let [width, height] = [reel.canvas.right, reel.canvas.bottom].map(|side| side + side % 2);
    let even_canvas = PixelRect::new(0..width, 0..height);
    let fps = reel.timing.map_or(1, |timing| timing.fps);
    let pixels = if keeps_alpha { "yuva420p" } else { "yuv420p" };
    let arguments = format!(
        "-v error -nostdin -f rawvideo -pix_fmt rgba -s {width}x{height} -framerate {fps} -i pipe:0 \
         {COLOR_ARGUMENTS} -pix_fmt {pixels} {codec} -f {container}"
    );
    let mut ffmpeg = start(container, &arguments, folder.path())?;

    let behind = if keeps_alpha { [0; 4] } else { premultiplied(reel.matte) };
    let shown = |pixel: Pixel| straight(over(pixel, behind));
    let convert = |row: &[Pixel], target: &mut [Pixel]| {
        target.iter_mut().zip(row).for_each(|(target, pixel)| *target = shown(*pixel));
    };
    let mut screen = Screen::new(even_canvas, shown(premultiplied(reel.background)));
    let mut pipe = ffmpeg.stdin.take().ok_or(io::ErrorKind::BrokenPipe)?;
    let sent = each_batch(reel, frames, progress, convert, |batch| {
        batch.into_iter().try_for_each(|(index, patches)| {
            screen.apply(&patches);
            (0..frames[index].repeats)
                .try_for_each(|_| pipe.write_all(screen.pixels.as_flattened()))
        })
    });
    drop(pipe);
    if sent.as_ref().is_err_and(|cause| cause.kind() != io::ErrorKind::BrokenPipe) {
        ffmpeg.kill()?;
        ffmpeg.wait()?;
        return sent;
    }
    let status = ffmpeg.wait()?;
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
