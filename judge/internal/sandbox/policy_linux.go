package sandbox

import (
	"runtime"
	"sync"

	"github.com/elastic/go-seccomp-bpf/arch"
	"golang.org/x/sys/unix"
)

// architectures returns those whose programs can run here. Szkopuł compiles for 32 bits.
func architectures() []*arch.Info {
	switch runtime.GOARCH {
	case "amd64", "386":
		return []*arch.Info{arch.X86_64, arch.I386}
	case "arm64":
		return []*arch.Info{arch.AARCH64}
	}
	return nil
}

// baseFilter closes what Landlock leaves open. It binds the launcher too, so it
// must allow forking, tracing, and all that Go's runtime does.
var baseFilter = sync.OnceValue(func() []unix.SockFilter {
	refuse, absent := failsWith(unix.EPERM), failsWith(unix.ENOSYS)
	p := policy{}
	// The network, and io_uring, which would get round this filter.
	p.set(failsWith(unix.EACCES), "socket socketcall connect bind")
	p.set(low(1).hasAny(unix.SOCK_DGRAM, failsWith(unix.EACCES), allow), "socketpair") // datagrams can be addressed anywhere
	p.set(absent, "io_uring_setup io_uring_enter io_uring_register")
	// Changes to files that Landlock does not see.
	p.set(refuse, `chmod fchmod fchmodat fchmodat2 chown chown32 fchown fchown32 lchown lchown32 fchownat
		utime utimes futimesat utimensat utimensat_time64 truncate truncate64 file_setattr
		setxattr lsetxattr fsetxattr setxattrat removexattr lremovexattr fremovexattr removexattrat`)
	if canInjectFilter {
		p.set(askTracer(chmod), "chmod")
		p.set(askTracer(chmodAt), "fchmodat")
	}
	// Memory and state that outlast a program, or that are not counted as its own.
	p.set(refuse, "memfd_create memfd_secret shmget shmat shmctl msgget msgsnd msgctl semget semctl ipc mq_open mq_unlink add_key keyctl request_key")
	p.set(failsWith(unix.EOPNOTSUPP), "fallocate")
	// Reaching into other processes, and out of the process group and namespaces.
	p.set(refuse, "process_vm_writev pidfd_getfd setsid unshare setns bpf userfaultfd")
	p.set(low(0).is(unix.PTRACE_ATTACH, refuse, low(0).is(unix.PTRACE_SEIZE, refuse, allow)), "ptrace")
	const everyProcess = 0xffffffff
	p.set(low(0).is(everyProcess, refuse, allow), "kill")
	p.set(low(1).is(unix.TIOCSTI, refuse, low(1).is(unix.TIOCLINUX, refuse, allow)), "ioctl")
	// Every new task must be traced. A filter cannot read clone3's flags, and
	// libc falls back on clone.
	const escapes = unix.CLONE_UNTRACED | unix.CLONE_PARENT | unix.CLONE_NEWUSER | unix.CLONE_NEWPID | unix.CLONE_NEWNS | unix.CLONE_NEWNET
	p.set(low(0).hasAny(escapes, refuse, allow), "clone")
	p.set(absent, "clone3")

	var filter rule
	for i, a := range architectures() {
		if i == 0 {
			filter = returns(unix.SECCOMP_RET_KILL_PROCESS)
		}
		filter = word(archOffset).is(uint32(a.ID), p.compile(a, allow, absent), filter)
	}
	return filter
})

// The calls that stop a program for its tracer. With no tracer they fail.
const (
	chmod = iota + 1
	chmodAt
	largeMmap // one that might not fit in sioMargin
)

func askTracer(kind uint32) rule { return returns(unix.SECCOMP_RET_TRACE | kind) }

// sioMargin is how far sio2jail lets the address space pass the limit, so that
// a program is seen to exceed it rather than fail to allocate.
const sioMargin = 8 << 20

// sioPolicy is the default policy of sio2jail 1.4.4, which SIO's workers run.
func sioPolicy(a *arch.Info) policy {
	p := policy{}
	p.set(allow, `restart_syscall getpriority setpriority sigaction rt_sigaction rt_sigprocmask sigaltstack sigsuspend
		futex set_tid_address set_robust_list set_thread_area arch_prctl getrandom clock_nanosleep exit exit_group kill tkill tgkill
		brk munmap mremap mprotect
		getpid gettid getuid getuid32 getgid getgid32 geteuid geteuid32 getegid getegid32 getrlimit ugetrlimit getcpu getcwd
		uname olduname oldolduname sysinfo
		clock_gettime gettimeofday time
		read readv pread64 dup fcntl fcntl64 epoll_create1
		stat stat64 fstat fstat64 newfstatat lstat lstat64 listxattr llistxattr flistxattr
		readlink readlinkat access faccessat getdents getdents64`)
	p.set(failsWith(unix.ENOSYS), "rseq statfs statfs64 fstatfs fstatfs64")
	p.set(failsWith(unix.EPERM), "prlimit64 unlink unlinkat symlink symlinkat mkdir mkdirat setxattr lsetxattr fsetxattr")
	p.set(failsWith(unix.EINVAL), "madvise")
	p.set(failsWith(unix.ENOTTY), "ioctl")
	// The policy lets these through, but all that the workers mount is read-only.
	const writing = unix.O_WRONLY | unix.O_RDWR | unix.O_CREAT | unix.O_TRUNC
	p.set(low(1).hasAny(writing, failsWith(unix.EROFS), allow), "open")
	p.set(low(2).hasAny(writing, failsWith(unix.EROFS), allow), "openat")
	p.set(low(0).exceeds(2, allow, failsWith(unix.ESPIPE)), "lseek _llseek")
	p.set(low(0).exceeds(0, allow, forbidden), "write writev")
	p.set(low(0).exceeds(2, allow, forbidden), "close")
	p.set(low(1).exceeds(2, allow, forbidden), "dup2")
	ask := askTracer(largeMmap)
	ifLarge := high(1).is(0, low(1).exceeds(sioMargin/2, ask, allow), ask)
	p.set(low(0).is(0, high(0).is(0, ifLarge, allow), allow), "mmap mmap2")
	if a == arch.I386 {
		// Szkopuł's old C library makes permitted calls where a new one makes these.
		p.set(failsWith(unix.ENOSYS), "statx")
		p.set(allow, "fstatat64 clock_gettime64")
	}
	return p
}

// forbidden raises SIGSYS, which names the call to the tracer. Unlike a request
// to trace, it takes precedence over the errors of the base filter.
var forbidden = returns(unix.SECCOMP_RET_TRAP)

var sioFilters = sync.OnceValue(func() map[*arch.Info]rule {
	filters := map[*arch.Info]rule{}
	for _, a := range architectures() {
		filters[a] = word(archOffset).is(uint32(a.ID), sioPolicy(a).compile(a, forbidden, forbidden), forbidden)
	}
	return filters
})
