package main

import "fmt"

//oigo:extern "lib.h" long long ask(int a, unsigned long long b, bool c, double d);
func Ask(a int32, b uint64, c bool, d float64) int

//oigo:extern "lib.h" std::string greet(const std::string& name, const char* mark)
func Greet(name, mark string) string

//oigo:extern "lib.h" vector<vector<int>> square(vector<bool> bits)
func Square(bits []bool) [][]int

//oigo:extern "lib.h" void fill_in(int n, int a[], std::vector<std::string>& words)
func Fill(n int, a []int, words []string)

//oigo:extern "lib.h" int length(const char* text)
func Length(text []byte) int

//oigo:extern "lib.h" const char* nothing()
func Nothing() string

var total = []int{100}

//oigo:export void init(int n, long long a[n], const std::vector<int>& b, std::string s)
func Start(n int, a, b []int, s string) {
	total = append(append(total, a...), b...)
	a[0] = -n
	words := []string{s}
	Fill(len(b), b, words)
	fmt.Println(Ask(-1, 1<<35, true, 1.5), Greet(s, "?"+Nothing()), Square([]bool{false, true}), b, words, Length(nil), Length([]byte("abc")))
}

//oigo:export std::vector<std::string> answer(int k)
func Answer(k int) []string { return []string{fmt.Sprint(total), fmt.Sprint(k)} }

//oigo:export const char* name()
func Name() string { return fmt.Sprint(len(total)) }
