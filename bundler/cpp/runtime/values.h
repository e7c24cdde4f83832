//oigo:part Any
// Any is every interface. A value of up to eight bytes lies in word; a larger one is on the heap.
struct Any {
  long type;  // 0 for nil
  u64 word;
  template <class T> T as() const {
    if constexpr (sizeof(T) > 8) return *(T*)usize(word);
    else return goBits<T>(word);
  }
};

//oigo:part goBox
template <class T> Any goBox(long type, T x) {
  Any boxed{type, 0};
  if constexpr (sizeof x > 8) boxed.word = usize(goNew(x));
  else __builtin_memcpy(&boxed.word, &x, sizeof x);
  return boxed;
}

//oigo:part goNotNil
inline Any goNotNil(Any x) {
  if (!x.type) goNilFail();
  return x;
}

//oigo:part Func
// A func value points at an object with the captured variables. Its call is virtual, so g++,
// which sees every closure of the program, makes it direct where a signature has only one.
template <class Signature> struct Func;
template <class R, class... A> struct Func<R(A...)> {
  struct Code {
    virtual R call(A...) const = 0;
  };
  template <class F> struct Closure final : Code {
    F body;
    Closure(const F& f) : body(f) {}
    R call(A... a) const { return body(a...); }
    operator Func() const { return {this}; }
    static void* operator new(decltype(sizeof 0) size) { return goAlloc(size, false); }
  };
  const Code* p;
  R operator()(A... a) const {
    if (!p) goNilFail();
    return p->call(a...);
  }
};

//oigo:part goBorrow goFuncOf
template <class F, class R, class... A> Func<R(A...)> goFuncOf(R (F::*)(A...) const);
// goBorrow is a func value that lasts only for the call it is passed to.
template <class F> auto goBorrow(const F& f) { return typename decltype(goFuncOf(&F::operator()))::template Closure<F>(f); }

//oigo:part goFunc
template <class F> auto goFunc(const F& f) {
  using Closure = decltype(goBorrow(f));
  decltype(goFuncOf(&F::operator())) value;
  if constexpr (__is_empty(F)) {
    static Closure shared(f);
    value = shared;
  } else {
    value = *new Closure(f);
  }
  return value;
}

//oigo:part goValue goCaller
// goValue<f>() is the function f as a lambda.
template <auto f, class R, class... A> auto goCaller(R (*)(A...)) {
  return [](A... a) -> R { return f(a...); };
}
template <auto f> auto goValue() { return goCaller<f>(f); }
