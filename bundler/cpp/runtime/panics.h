//oigo:part goFrame goFrames goDeferred goPanicking goPending goUnwind goRunOne goPanic goFail goDie
struct goDeferred {
  goDeferred* next;
  Func<void()> call;
};
// A frame is a running function that defers.
struct goFrame {
  goFrame* up;
  goDeferred* deferred;
} *goFrames;
// goPending is the panic that the function being entered may recover: it is set only for a deferred call.
struct goPanicking {
  Any value;
  bool recovered;
} *goPending;
struct goUnwind {
  goFrame* to;
};
[[noreturn]] void goDie(Any value);

inline void goRunOne(goFrame& frame, goPanicking* panic) {
  goDeferred* d = frame.deferred;
  frame.deferred = d->next, goPending = panic;
  d->call();
  goPending = nullptr;
}
// As in Go, deferred calls run on top of the stack. Only a recovery unwinds it.
[[noreturn, gnu::cold, gnu::noinline]] void goPanic(Any value) {
  goPanicking panic{value, false};
  for (goFrame* frame; (frame = goFrames); goFrames = frame->up)
    while (frame->deferred) {
      goRunOne(*frame, &panic);
      if (goRecovers && panic.recovered) throw goUnwind{frame};
    }
  goDie(value);
}
// Type 1 is the run-time error.
void goFail(const char* format, i64 a, i64 b) {
  char* text = (char*)goAllocAny(160, true);
  goPanic(goBox(1, Str{text, __builtin_snprintf(text, 160, format, a, b)}));
}

//oigo:part goFailText
[[noreturn]] void goFailText(Str text) { goPanic(goBox(1, text)); }

//oigo:part goDefer
inline void goDefer(goFrame& frame, Func<void()> call) { frame.deferred = goNew(goDeferred{frame.deferred, call}); }

//oigo:part goGuard
// goGuard runs a function's body, and then what it deferred.
template <class F> void goGuard(F body) {
  goFrame frame{goFrames, nullptr};
  goFrames = &frame;
  if constexpr (goRecovers) {
    for (bool started = false; !started || frame.deferred;) try {
        if (started) goRunOne(frame, nullptr);
        else started = true, body(frame);
      } catch (goUnwind unwind) {
        if (unwind.to != &frame) throw;
      }
  } else {
    for (body(frame); frame.deferred;) goRunOne(frame, nullptr);
  }
  goFrames = frame.up;
}

//oigo:part goDeferring
// goDeferring runs the rest of a function and then one deferred call, with nothing on the heap.
template <class D, class F> void goDeferring(D call, F rest) {
  auto closure = goBorrow(call);
  goDeferred deferred{nullptr, closure};
  goFrame frame{goFrames, &deferred};
  goFrames = &frame;
  if constexpr (goRecovers) {
    try {
      rest(), goRunOne(frame, nullptr);
    } catch (goUnwind unwind) {
      if (unwind.to != &frame) throw;
    }
    goFrames = frame.up;
  } else {
    rest(), goFrames = frame.up, call();
  }
}

//oigo:part goClaim goRecover
inline goPanicking* goClaim() {
  goPanicking* panic = goPending;
  return goPending = nullptr, panic;
}
inline Any goRecover(goPanicking* panic) {
  if (!panic || panic->recovered) return {};
  return panic->recovered = true, panic->value;
}

//oigo:part goLoopEnd goResume
// The state of a loop over a function: 0 ready, -1 in the body, -2 over, or the number of the jump that left it.
inline void goResume(int* state) {
  if (*state == -2) goFail("runtime error: range function continued iteration after whole loop exit");
  if (*state == -1) goFail("runtime error: range function continued iteration after loop body panic");
  if (*state) goFail("runtime error: range function continued iteration after function for loop body returned false");
  *state = -1;
}
inline int goLoopEnd(int* state) {
  int exit = *state;
  if (exit == -1) goFail("runtime error: range function recovered a loop body panic and did not resume panicking");
  return *state = -2, exit;
}
