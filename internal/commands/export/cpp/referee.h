// Makes a testlib or Kattis checker or interactor speak sinol's protocol: it rearranges
// the arguments and descriptors before main, and turns the exit status into a verdict.
// It expects the macros OIGO_KATTIS and OIGO_INTERACTOR.
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

namespace oigo_referee {

static const int failed = 3, lost_its_pipe = 141;
static int verdict_file, message_file, from_solution;
static char feedback_folder[] = "oigo-feedback-XXXXXX\0", comment[4096];

// Reads the end of a file.
static bool read_text(int file, char* text, long size) {
  const long end = lseek(file, 0, SEEK_END);
  const long length = pread(file, text, size - 1, end < size ? 0 : end - size + 1);
  text[length > 0 ? length : 0] = 0;
  return length > 0;
}

// Reads and removes a file that a Kattis validator may have written.
static bool take_feedback(const char* name, char* text, long size) {
  char path[64];
  snprintf(path, sizeof path, "%s%s", feedback_folder, name);
  FILE* file = fopen(path, "r");
  unlink(path);
  return file && read_text(fileno(file), text, size);
}

[[noreturn]] static void fail(const char* reason) {
  dprintf(message_file, "%s\n", reason);
  _Exit(failed);
}

[[noreturn]] static void say(bool accepted, double percent) {
  // With no verdict, SIO names the crash or timeout of a solution that has left.
  pollfd solution = {from_solution, POLLIN, 0};
  if (OIGO_INTERACTOR && !accepted && poll(&solution, 1, 0) > 0 && solution.revents == POLLHUP) _Exit(lost_its_pipe);
  for (char& c : comment) {
    if (c == '\n' || c == '\r') c = ' ';
  }
  dprintf(verdict_file, "%s\n%.200s\n%.12g\n", accepted ? "OK" : "WRONG", comment, accepted ? percent : 0);
  _Exit(0);
}

static void finish(int status, void*) {
  fflush(nullptr);
  read_text(2, comment, sizeof comment);
  if (status == 2 && strstr(comment, "panic: ")) fail(comment);
  if (OIGO_KATTIS) {
    char points[64], share[64] = "1";
    take_feedback("teammessage.txt", comment, sizeof comment);
    take_feedback("judgemessage.txt", comment, sizeof comment);
    take_feedback("score_multiplier.txt", share, sizeof share);
    const bool gave_points = take_feedback("score.txt", points, sizeof points);
    rmdir(feedback_folder);
    if (status == 43 || (status == 42 && !gave_points)) say(status == 42, 100 * atof(*share ? share : "1"));
    if (status == 42) fail("it gives points, and SIO takes only a percentage");
    fail(comment);
  }
  int percent;
  const char* partial = strstr(comment, "partially correct (");
  if (partial && sscanf(partial, "partially correct (%d)", &percent) == 1 && (status == percent || status == percent + 50)) say(true, percent);
  if (status == 0 || status == 1 || status == 2 || status == 4 || status == 8) say(status == 0, 100);
  fail(status == 7 ? "it gives points, and SIO takes only a percentage" : comment);
}

// glibc gives a constructor the arguments of main.
__attribute__((constructor(101))) static void start(int argc, char** argv) {
  static char test[32], nothing[] = "/dev/null";
  verdict_file = dup(1);
  message_file = dup(2);
  if (argc < 4) fail("it needs three arguments");
  char comment_path[] = "oigo-comment-XXXXXX";
  if (dup2(mkstemp(comment_path), 2) < 0) fail("it cannot write in its working folder");
  unlink(comment_path);
  if (OIGO_INTERACTOR) {
    snprintf(test, sizeof test, "/proc/self/fd/%d", dup(0));
    from_solution = atoi(argv[2]);  // stays open, as testlib closes its standard input
    dup2(from_solution, 0);
    dup2(atoi(argv[3]), 1);
    close(atoi(argv[3]));
    argv[1] = test;
    argv[2] = argv[3] = nothing;
  } else {
    dup2(2, 1);
    if (OIGO_KATTIS && !freopen(argv[2], "r", stdin)) fail("it cannot read the output");
    if (OIGO_KATTIS) argv[2] = argv[3];
  }
  if (OIGO_KATTIS) {
    if (!mkdtemp(feedback_folder)) fail("it cannot make a folder for feedback");
    argv[3] = strcat(feedback_folder, "/");
  }
  on_exit(finish, nullptr);
}

}  // namespace oigo_referee
