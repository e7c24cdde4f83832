//oigo:part goEntered
// goEntered spans a call from the judge's code. The outermost one marks where the collector's scan of the stack ends.
struct goEntered {
  char* outer = goStackBase;
  goEntered(void* frame) {
    if (!outer) goStackBase = (char*)frame;
  }
  ~goEntered() { goStackBase = outer; }
};

//oigo:system goToCpp goFromCpp goCopyBack goToArray
#include <string>
#include <vector>
template <class C, class G> void goToCpp(C& to, G from) { to = C(from); }
inline void goToCpp(std::string& to, Str from) { to.assign(from.p, from.p + from.n); }
template <class C, class G> void goToCpp(std::vector<C>& to, Slice<G> from) {
  to.resize(from.n);
  for (long i = 0; i < from.n; i++) {
    C item{};
    goToCpp(item, from.p[i]);
    to[i] = static_cast<C&&>(item);
  }
}
template <class C, class G> void goToArray(C* to, Slice<G> from) {
  for (long i = 0; i < from.n; i++) goToCpp(to[i], from.p[i]);
}
template <class G, class C> auto goFromCpp(G& to, C from) -> decltype(void(to = G(from * 1))) { to = G(from); }
inline void goFromCpp(Str& to, const std::string& from) { to = goStr({(u8*)from.data(), long(from.size()), 0}); }
inline void goFromCpp(Str& to, const char* from) { to = goCStr(from); }
template <class G, class C> void goFromCpp(Slice<G>& to, const std::vector<C>& from) {
  to = goMake<G>(from.size());
  for (long i = 0; i < to.n; i++) goFromCpp(to.p[i], from[i]);
}
// A slice cannot change its length for the caller, so only the elements that both have go back.
template <class G, class C> void goCopyBack(Slice<G> to, const std::vector<C>& from) {
  for (usize i = 0; i < usize(to.n) && i < from.size(); i++) goFromCpp(to.p[i], from[i]);
}
