//oigo:part Any
// Any is every interface: the number of a type, or 0 for nil, and a small value or a pointer to a large one.
struct Any {
	long type;
	u64 word;
};

//oigo:part Func
// A func value is the number of a function, and a pointer to what it has captured.
using Func = Any;

//oigo:part box
template <class T> Any box(long type, T x) { return {type, __is_empty(T) ? 0 : reinterpret<u64>(x)}; }

//oigo:part unbox
template <class T> T unbox(Any x) { return reinterpret<T>(x.word); }

//oigo:part notNilInterface
inline Any notNilInterface(Any x) {
	if (!x.type) fail("runtime error: invalid memory address or nil pointer dereference");
	return x;
}

//oigo:part equalAny
bool equalAny(Any x, Any y);
inline bool operator==(Any x, Any y) { return equalAny(x, y); }
