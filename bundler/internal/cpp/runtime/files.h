/// Files other than the standard streams. Each function returns a count, or a negated errno. A path ends in a zero byte.

//oigo:part openFile
i64 openFile(Str path, i64 flags, i64 permissions);

//oigo:part readFile
i64 readFile(i64 file, Slice<u8> to);

//oigo:part writeFile
i64 writeFile(i64 file, Str text);

//oigo:part seekFile
i64 seekFile(i64 file, i64 offset, i64 whence);

//oigo:part closeFile
i64 closeFile(i64 file);

//oigo:part describeFile
i64 describeFile(i64 file, Str path, Slice<i64> facts);

//oigo:part removeFile
i64 removeFile(Str path);

//oigo:part makeFolder
i64 makeFolder(Str path, i64 permissions);

//oigo:late orError
#define _FILE_OFFSET_BITS 64
#include <errno.h>
#include <unistd.h>
inline i64 orError(i64 result) { return result < 0 ? -errno : result; }

//oigo:late openFile
#include <fcntl.h>
i64 openFile(Str path, i64 flags, i64 permissions) {
	int own = (flags & 3) | (flags & 0x40 ? O_CREAT : 0) | (flags & 0x80 ? O_EXCL : 0) |
		(flags & 0x200 ? O_TRUNC : 0) | (flags & 0x400 ? O_APPEND : 0);
#ifdef _WIN32
	own |= O_BINARY;
#endif
	return orError(::open(path.p, own, int(permissions)));
}

//oigo:late readFile
i64 readFile(i64 file, Slice<u8> to) {
#if USES(output) && !WRITER
	flush();
#endif
	return orError(::read(file, to.p, to.n));
}

//oigo:late writeFile
i64 writeFile(i64 file, Str text) {
#ifndef _WIN32 // as in Go, a closed pipe is an error and not the end
#include <signal.h>
	[[maybe_unused]] static auto once = ::signal(SIGPIPE, SIG_IGN);
#endif
#if USES(output) && !WRITER
	flush();
#endif
	return orError(::write(file, text.p, text.n));
}

//oigo:late seekFile
i64 seekFile(i64 file, i64 offset, i64 whence) { return orError(::lseek(file, offset, whence)); }

//oigo:late closeFile
i64 closeFile(i64 file) { return orError(::close(file)); }

//oigo:late describeFile
#include <sys/stat.h>
i64 describeFile(i64 file, Str path, Slice<i64> facts) {
	struct ::stat found{};
	i64 result = orError(path.n ? ::stat(path.p, &found) : ::fstat(file, &found));
	facts.p[0] = found.st_mode, facts.p[1] = found.st_size, facts.p[2] = found.st_mtime;
	return result;
}

//oigo:late removeFile
#include <stdio.h>
i64 removeFile(Str path) {
#ifdef _WIN32 // where remove takes no folder
	if (::rmdir(path.p) == 0) return 0;
#endif
	return orError(::remove(path.p));
}

//oigo:late makeFolder
#include <sys/stat.h>
i64 makeFolder(Str path, [[maybe_unused]] i64 permissions) {
#ifdef _WIN32
	return orError(::mkdir(path.p));
#else
	return orError(::mkdir(path.p, permissions));
#endif
}
