//! The system calls that reach outside, and that Landlock doesn't stop.

use anyhow::{Context, Result};
use libc::*;
use seccompiler::SeccompCmpOp::{self, Eq, MaskedEq, Ne};
use seccompiler::{
    BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCondition, SeccompFilter,
    SeccompRule, sock_filter,
};
use std::collections::BTreeMap;

/// Stands in the filter for the program's id, until it has one.
pub const OWN_ID: u32 = 0x7fff_fff0;

#[rustfmt::skip]
const REFUSED: &[c_long] = &[
    // Connections. An io_uring could open a socket too.
    SYS_socket, SYS_connect, SYS_bind, SYS_io_uring_setup,
    // Other processes.
    SYS_rt_sigqueueinfo, SYS_rt_tgsigqueueinfo,
    SYS_pidfd_send_signal, SYS_setpriority, SYS_sched_setaffinity,
    SYS_sched_setscheduler, SYS_sched_setattr, SYS_ioprio_set,
    // New namespaces would bring new powers.
    SYS_unshare,
    // Stores that all of a user's programs share.
    SYS_shmget, SYS_shmat, SYS_shmctl, SYS_msgget, SYS_msgsnd, SYS_msgrcv,
    SYS_msgctl, SYS_semget, SYS_semop, SYS_semtimedop, SYS_semctl, SYS_mq_open,
    SYS_mq_unlink, SYS_add_key, SYS_request_key, SYS_keyctl,
    // A file's mode, owner, dates and attributes.
    SYS_fchmod, SYS_fchmodat, SYS_fchown, SYS_fchownat, SYS_utimensat,
    SYS_setxattr, SYS_lsetxattr, SYS_fsetxattr,
    SYS_removexattr, SYS_lremovexattr, SYS_fremovexattr,
    // fchmodat2, setxattrat, removexattrat and file_setattr, on any processor.
    452, 463, 466, 469,
];
#[cfg(target_arch = "x86_64")]
const OLDER_FORMS: &[c_long] =
    &[SYS_chmod, SYS_chown, SYS_lchown, SYS_utime, SYS_utimes, SYS_futimesat];
#[cfg(not(target_arch = "x86_64"))]
const OLDER_FORMS: &[c_long] = &[];

/// A call that is refused if its argument at an index compares so with a value.
const REFUSED_IF: [(c_long, u8, SeccompCmpOp, u64); 7] = [
    // Without powers, no other namespace can be made before this kind.
    (SYS_clone, 0, MaskedEq(CLONE_NEWUSER as u64), CLONE_NEWUSER as u64),
    // Starting a process needs a pair, but a datagram can be sent to any address.
    (SYS_socketpair, 1, MaskedEq(0b1110), SOCK_DGRAM as u64),
    (SYS_prlimit64, 0, Ne, 0),
    // F_SETOWN, F_SETOWN_EX, FIOSETOWN and SIOCSPGRP aim a signal at a process.
    (SYS_fcntl, 1, Eq, 8),
    (SYS_fcntl, 1, Eq, 15),
    (SYS_ioctl, 1, Eq, 0x8901),
    (SYS_ioctl, 1, Eq, 0x8902),
];

/// Unless Landlock keeps signals in, they may go only to the first process.
#[allow(clippy::useless_conversion, reason = "a c_long may have 32 bits")]
pub fn filter(are_signals_kept_in: bool) -> Result<BpfProgram> {
    let refused = REFUSED.iter().chain(OLDER_FORMS);
    let mut rules: BTreeMap<i64, Vec<SeccompRule>> =
        refused.map(|&call| (call.into(), Vec::new())).collect();
    let signals =
        [SYS_kill, SYS_tkill, SYS_tgkill].map(|call| (call, 0, Ne, OWN_ID.into()));
    let signals = signals.into_iter().filter(|_| !are_signals_kept_in);
    for (call, index, compare, value) in REFUSED_IF.into_iter().chain(signals) {
        let holds =
            SeccompCondition::new(index, SeccompCmpArgLen::Dword, compare, value)?;
        rules.entry(call.into()).or_default().push(SeccompRule::new(vec![holds])?);
    }
    let processor = std::env::consts::ARCH.try_into().ok();
    let processor = processor.context("this kind of processor is not supported")?;
    let refuse = SeccompAction::Errno(EPERM as u32);
    let filter =
        SeccompFilter::new(rules, SeccompAction::Allow, refuse, processor)?;

    let step = |code: u32, k, jf| sock_filter { code: code as u16, jt: 0, jf, k };
    let mut program = vec![
        // At a look at an argument, Linux stops working out every call's answer in
        // advance. That would take longer than a short program runs.
        step(BPF_LD | BPF_W | BPF_ABS, 16, 0),
        step(BPF_LD | BPF_W | BPF_ABS, 0, 0),
        // x86-64 has a second number for each call, from 2^30 up.
        step(BPF_JMP | BPF_JGE | BPF_K, 1 << 30, 1),
        step(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | EPERM as u32, 0),
        // We can't see this call's flags. Told that it is missing, programs use `clone`.
        step(BPF_JMP | BPF_JEQ | BPF_K, SYS_clone3 as u32, 1),
        step(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | ENOSYS as u32, 0),
    ];
    program.extend(BpfProgram::try_from(filter)?);
    Ok(program)
}
