// Makes a validator a sinol inwer, which is given its test's file name and prints OK.
// It expects the macros OIGO_KATTIS, OIGO_ID and OIGO_RENAMED.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

namespace oigo_inwer {

// Each test's name in the package, and the one that the validator knows it by.
static const char* const renamed[][2] = {OIGO_RENAMED{nullptr, nullptr}};

static void finish(int status, void*) {
  const bool accepted = status == (OIGO_KATTIS ? 42 : 0);
  if (accepted) puts("OK");
  fflush(nullptr);
  _Exit(accepted ? 0 : 1);
}

// glibc gives a constructor the arguments of main. This one turns abc1a.in into 1a.
__attribute__((constructor(101))) static void start(int argc, char** argv) {
  on_exit(finish, nullptr);
  if (argc < 2) return;
  if (char* slash = strrchr(argv[1], '/')) argv[1] = slash + 1;
  if (char* dot = strrchr(argv[1], '.')) *dot = 0;
  if (strncmp(argv[1], OIGO_ID, strlen(OIGO_ID)) == 0) argv[1] += strlen(OIGO_ID);
  for (auto* names = renamed; (*names)[0]; names++) {
    if (strcmp(argv[1], (*names)[0]) == 0) {
      argv[1] = const_cast<char*>((*names)[1]);
      return;
    }
  }
}

}  // namespace oigo_inwer
