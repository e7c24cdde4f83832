//oigo:late Entered
// Entered spans a call from the judge's code. The outermost one marks where the collector's scan of the stack ends.
struct Entered {
	char* outer = stackBase;
	Entered(void* frame) {
		if (!outer) stackBase = (char*)frame;
	}
	~Entered() { stackBase = outer; }
};

//oigo:late toCpp fromCpp copyBack toCppArray
#include <string>
#include <vector>
template <class C, class G> void toCpp(C& to, G from) { to = C(from); }
inline void toCpp(std::string& to, Str from) { to.assign(from.p, from.p + from.n); }
template <class C, class G> void toCpp(std::vector<C>& to, Slice<G> from) {
	to.resize(from.n);
	for (long i = 0; i < from.n; i++) {
		C item{};
		toCpp(item, from.p[i]);
		to[i] = static_cast<C&&>(item);
	}
}
template <class C, class G> void toCppArray(C* to, Slice<G> from) {
	for (long i = 0; i < from.n; i++) toCpp(to[i], from.p[i]);
}
template <class G, class C> auto fromCpp(G& to, C from) -> decltype(void(to = G(from * 1))) { to = G(from); }
inline void fromCpp(Str& to, const std::string& from) { to = toString({(u8*)from.data(), long(from.size()), 0}); }
inline void fromCpp(Str& to, const char* from) { to = fromCString(from); }
template <class G, class C> void fromCpp(Slice<G>& to, const std::vector<C>& from) {
	to = make<G>(from.size());
	for (long i = 0; i < to.n; i++) fromCpp(to.p[i], from[i]);
}
// A slice cannot change its length for the caller, so only the elements that both have go back.
template <class G, class C> void copyBack(Slice<G> to, const std::vector<C>& from) {
	for (usize i = 0; i < usize(to.n) && i < from.size(); i++) fromCpp(to.p[i], from[i]);
}
