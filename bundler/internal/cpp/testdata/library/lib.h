#include <bits/stdc++.h>
using namespace std;
#define total "a macro must not touch the solution's names"
#define Ask 1
long long ask(int a, unsigned long long b, bool c, double d);
string greet(const string& name, const char* mark);
vector<vector<int>> square(vector<bool> bits);
int length(const char* text);
const char* nothing();
void fill_in(int n, int a[], vector<string>& words);

void init(int n, long long a[], const vector<int>& b, string s);
vector<string> answer(int k);
const char* name();
