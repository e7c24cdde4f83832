// With buffers of their own, the streams do not ask for their files' status. A new
// 32-bit C library would do that by statx, which the old one on SIO does not use.
#include <cstdio>

__attribute__((constructor)) static void set_buffers() {
  static char in[4096], out[4096];
  setvbuf(stdin, in, _IOFBF, sizeof in);
  setvbuf(stdout, out, _IOFBF, sizeof out);
}
