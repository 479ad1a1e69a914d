//! Video, read back by ffmpeg.

use std::path::Path;
use std::process::Command;
use std::time::Duration;

use gridreel::{Color, Format};
use image::RgbaImage;

use crate::pictures::{WAREHOUSE, psnr, sized, sokoban};

fn output_of(program: &str, before: &str, path: &Path, after: &str) -> Vec<u8> {
    let mut command = Command::new(program);
    let output = command
        .args(before.split(' '))
        .arg(path)
        .args(after.split_terminator(' '))
        .output()
        .expect("ffmpeg is installed");
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    output.stdout
}

#[test]
#[ignore = "needs ffmpeg"]
fn tools_video_has_even_sides_and_every_frame_under_any_name() {
    let folder = tempfile::tempdir().unwrap();
    let options =
        sized("601x333").fps(10).duration(Duration::from_secs(3)).hold(Duration::from_secs(1));
    let figure = sokoban(WAREHOUSE, |figure| figure.animation(&options));
    for (extension, codec) in [("mp4", "h264"), ("webm", "vp9")] {
        let path = folder.path().join(format!("-y $(a) 'b' http:%d.{extension}"));
        let report = figure.save(&path).unwrap();
        assert_eq!((report.width(), report.height(), report.frames()), (602, 334, 40));
        let probe = "-v error -count_frames -of csv=p=0 -show_entries stream=codec_name,width,height,pix_fmt,color_range,color_space,color_transfer,color_primaries,nb_read_frames";
        let found = String::from_utf8(output_of("ffprobe", probe, &path, "")).unwrap();
        assert_eq!(found.trim(), format!("{codec},602,334,yuv420p,tv,bt709,iec61966-2-1,bt709,40"));
        let pixels = output_of("ffmpeg", "-v error -i", &path, "-f rawvideo -pix_fmt rgba -");
        let last = RgbaImage::from_raw(602, 334, pixels[39 * 602 * 334 * 4..].to_vec()).unwrap();
        let likeness = psnr(
            &image::imageops::crop_imm(&last, 0, 0, 601, 333).to_image(),
            &figure.frame(figure.frame_count() - 1).unwrap(),
        );
        assert!(likeness > 30.0, "{extension}: {likeness} dB");
    }
    assert_eq!(folder.path().read_dir().unwrap().count(), 2);
}

#[test]
#[ignore = "needs ffmpeg"]
fn tools_video_says_that_its_chroma_is_at_the_centre() {
    let folder = tempfile::tempdir().unwrap();
    let figure = sokoban(WAREHOUSE, |figure| figure.animation(&sized("300x200").fps(1)));
    for path in ["a.mp4", "a.webm"].map(|name| folder.path().join(name)) {
        figure.save(&path).unwrap();
        let probe = "-v error -of csv=p=0 -show_entries stream=chroma_location";
        assert_eq!(output_of("ffprobe", probe, &path, ""), b"center\n", "{}", path.display());
    }
}

#[test]
#[ignore = "needs ffmpeg"]
fn tools_webm_keeps_a_transparent_background() {
    let folder = tempfile::tempdir().unwrap();
    let (path, options) =
        (folder.path().join("clear.webm"), sized("300x200").background(Color::TRANSPARENT).fps(2));
    sokoban(WAREHOUSE, |figure| figure.animation(&options)).save(&path).unwrap();
    let pixels = output_of(
        "ffmpeg",
        "-v error -c:v libvpx-vp9 -i",
        &path,
        "-frames:v 1 -f rawvideo -pix_fmt rgba -",
    );
    let first = RgbaImage::from_raw(300, 200, pixels).unwrap();
    assert!(first[(1, 1)][3] < 5 && first[(150, 100)][3] > 250);
    let without_alpha =
        output_of("ffmpeg", "-v error -i", &path, "-frames:v 1 -f rawvideo -pix_fmt rgb24 -");
    assert!(
        without_alpha
            .iter()
            .zip([0xFB, 0xF9, 0xF4])
            .all(|(shown, paper)| shown.abs_diff(paper) < 5)
    );
}

#[test]
fn an_mp4_past_what_players_decode_gets_a_warning() {
    let cases = [
        ("48x48", 25, false),
        ("4096x2304", 25, false),
        ("4096x2304", 30, true),
        ("3072x3072", 25, true),
        ("4200x100", 25, true),
        ("100x40", 25, true),
    ];
    for (size, fps, is_warned) in cases {
        let figure =
            sokoban(WAREHOUSE, |figure| figure.animation(&sized(size).fps(fps).bare(true)));
        let warnings = |format| figure.export(format).check().unwrap().warnings().concat();
        assert_eq!(warnings(Format::Mp4).contains("players"), is_warned, "{size} at {fps}");
        assert_eq!(warnings(Format::WebM), "");
    }
}
