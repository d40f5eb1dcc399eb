//! The calls into the C library, which std links already. No other file may hold unsafe code.

use std::ffi::CStr;
use std::fs::File;
use std::io;
use std::mem::ManuallyDrop;
use std::os::raw::{c_char, c_int, c_long};
use std::os::unix::io::{AsRawFd, FromRawFd};

/// C's `struct rusage`.
#[repr(C)]
#[derive(Default)]
struct Usage {
    /// The user time and the system time, each as seconds and microseconds.
    times: [[c_long; 2]; 2],
    peak_memory: c_long,
    other_counts: [c_long; 13],
}

/// C's `rlim_t`. With musl it has 64 bits even on a 32-bit machine.
#[cfg(target_env = "musl")]
type Limit = u64;
#[cfg(not(target_env = "musl"))]
type Limit = std::os::raw::c_ulong;

extern "C" {
    fn setsid() -> c_int;
    fn getsid(process: c_int) -> c_int;
    fn kill(process: c_int, signal: c_int) -> c_int;
    fn wait4(process: c_int, status: *mut c_int, options: c_int, usage: *mut Usage) -> c_int;
    fn getrlimit(resource: c_int, limits: *mut [Limit; 2]) -> c_int;
    fn setrlimit(resource: c_int, limits: *const [Limit; 2]) -> c_int;
    fn futimes(file: c_int, times: *const [[c_long; 2]; 2]) -> c_int;
    fn fcntl(file: c_int, command: c_int, ...) -> c_int;
    fn strsignal(signal: c_int) -> *const c_char;
}

const SIGKILL: c_int = 9;
const RLIMIT_STACK: c_int = 3;

/// A call that has failed gives a negative number.
fn succeeded(result: c_int) -> io::Result<()> {
    (result >= 0).then(|| ()).ok_or_else(io::Error::last_os_error)
}

pub fn start_new_session() -> io::Result<()> {
    // SAFETY: the call takes no pointer.
    succeeded(unsafe { setsid() })
}

pub fn session_of(process: i32) -> i32 {
    // SAFETY: the call takes no pointer.
    unsafe { getsid(process) }
}

/// A negative number stands for a process group.
pub fn kill_now(process: i32) {
    // SAFETY: the call takes no pointer.
    unsafe { kill(process, SIGKILL) };
}

/// Waits for a child, and gives its raw status, its CPU seconds and its peak resident megabytes.
/// The figures cover all that the child has waited for in turn.
pub fn wait_for(child: u32) -> io::Result<(i32, f64, f64)> {
    let (mut status, mut usage) = (0, Usage::default());
    // SAFETY: both pointers lead to values of the types that C expects.
    succeeded(unsafe { wait4(child as c_int, &mut status, 0, &mut usage) })?;
    // macOS fills only 32 bits of the microseconds, and it counts bytes where Linux counts KiB.
    let seconds = usage.times.iter().map(|&[whole, part]| whole as f64 + part as u32 as f64 / 1e6);
    let unit = if cfg!(target_os = "macos") { 1024.0 * 1024.0 } else { 1024.0 };
    Ok((status, seconds.sum(), usage.peak_memory as f64 / unit))
}

/// Raises the limit on the stack to so many KiB, as far as the system allows, and never lowers it.
/// A child inherits the limit.
pub fn raise_stack(kibibytes: f64) -> io::Result<()> {
    let mut limits = [0; 2];
    // SAFETY: the pointer leads to the soft limit and the hard one, as in C's `struct rlimit`.
    succeeded(unsafe { getrlimit(RLIMIT_STACK, &mut limits) })?;
    let [soft, hard] = limits;
    let raised = hard.min((kibibytes * 1024.0) as Limit);
    if raised > soft {
        // SAFETY: this pointer leads to two such limits too.
        succeeded(unsafe { setrlimit(RLIMIT_STACK, &[raised, hard]) })?;
    }
    Ok(())
}

/// This process's stdout as a file, which is never closed.
pub fn own_stdout() -> ManuallyDrop<File> {
    // SAFETY: the descriptor is open for as long as the process lives.
    ManuallyDrop::new(unsafe { File::from_raw_fd(io::stdout().as_raw_fd()) })
}

/// A file that lives in memory. It keeps its access time however the disks are mounted.
#[cfg(target_os = "linux")]
pub fn memory_file() -> Option<File> {
    use std::os::raw::c_uint;
    extern "C" {
        fn memfd_create(name: *const c_char, flags: c_uint) -> c_int;
    }
    const CLOSE_ON_EXEC: c_uint = 1;
    const ALLOW_SEALS: c_uint = 2;
    // SAFETY: the name ends in a zero.
    let file = unsafe { memfd_create(b"hops\0".as_ptr().cast(), CLOSE_ON_EXEC | ALLOW_SEALS) };
    // SAFETY: the descriptor is new, so nothing else owns it.
    (file >= 0).then(|| unsafe { File::from_raw_fd(file) })
}

#[cfg(not(target_os = "linux"))]
pub fn memory_file() -> Option<File> {
    None
}

/// Makes every write fail that would lengthen a file in memory. Any other file is left as it is.
pub fn stop_growth(file: &File) {
    const ADD_SEALS: c_int = 1033;
    const SEAL_GROWTH: c_int = 4;
    if cfg!(target_os = "linux") {
        // SAFETY: this command takes one number and no pointer.
        unsafe { fcntl(file.as_raw_fd(), ADD_SEALS, SEAL_GROWTH) };
    }
}

/// Sets the time of a file's last access to 0, and that of its last change to 1. On APFS, a read
/// moves the access time only if it is the earlier of the two.
pub fn forget_access(file: &File) -> io::Result<()> {
    // SAFETY: the pointer leads to two times, each as seconds and microseconds.
    succeeded(unsafe { futimes(file.as_raw_fd(), &[[0, 0], [1, 0]]) })
}

pub fn signal_name(signal: i32) -> Option<String> {
    // SAFETY: the text is null or ends in a zero, and it is copied before any other call.
    let name = unsafe { strsignal(signal).as_ref().map(|first| CStr::from_ptr(first)) }?;
    Some(name.to_string_lossy().into())
}
