// A sinol checker that compares as the problem's "compare" says: chk INPUT OUTPUT ANSWER.
// It expects the macros EXACT_SPACE, IGNORE_CASE, ABSOLUTE and RELATIVE.
#include <algorithm>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <string>

namespace {

bool is_space(int c) { return c == ' ' || c == '\t' || c == '\r' || c == '\v' || c == '\n' || c == 0; }

// Reads a run of white space, or of anything else.
std::string read_run(std::FILE* file, bool of_space) {
  std::string run;
  int c;
  while ((c = std::getc(file)) != EOF && is_space(c) == of_space) run += static_cast<char>(c);
  std::ungetc(c, file);
  return run;
}

std::string folded(std::string token) {
  for (char& c : token) {
    if (IGNORE_CASE && 'A' <= c && c <= 'Z') c = static_cast<char>(c - 'A' + 'a');
  }
  return token;
}

// Returns NaN for all but a decimal number.
double decimal(const std::string& token) {
  const std::size_t longest = 4095;
  if (token.empty() || token.size() > longest || token.find_first_not_of("0123456789.+-eE") != std::string::npos) return NAN;
  char* end;
  double x = std::strtod(token.c_str(), &end);
  return *end == 0 && std::isfinite(x) ? x : NAN;
}

bool matches(const std::string& expected, const std::string& got) {
  if (folded(expected) == folded(got)) return true;
  // An error of exactly the tolerance must survive rounding to binary.
  const double rounding = 1e-15, x = decimal(expected), allowed = std::max(ABSOLUTE, RELATIVE * std::abs(x));
  return ABSOLUTE + RELATIVE > 0 && std::abs(x - decimal(got)) <= allowed + rounding * std::max(allowed, std::abs(x));
}

}  // namespace

int main(int argc, char** argv) {
  std::FILE* output = argc > 3 ? std::fopen(argv[2], "rb") : nullptr;
  std::FILE* answer = argc > 3 ? std::fopen(argv[3], "rb") : nullptr;
  if (!output || !answer) return 3;
  for (long long token = 1;; token++) {
    if (read_run(answer, true) != read_run(output, true) && EXACT_SPACE) {
      std::printf("WRONG\nthe white space before token %lld differs\n", token);
      return 0;
    }
    const std::string expected = read_run(answer, false), got = read_run(output, false);
    if (!matches(expected, got)) {
      std::printf("WRONG\ntoken %lld differs\n", token);
      return 0;
    }
    if (expected.empty()) break;
  }
  std::puts("OK");
}
