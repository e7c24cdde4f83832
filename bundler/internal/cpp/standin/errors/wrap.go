// Package errors patches the functions of the real one that use reflection.
package errors

import "github.com/oigo-cp/oigo/bundler/internal/cpp/standin/rt"

// Is reports whether any error in err's tree matches target.
//
//nolint:errorlint // this is errors.Is
func Is(err, target error) bool {
	if err == nil || target == nil {
		return err == target
	}
	canCompare := rt.Comparable(target)
	return anyInTree(err, func(e error) bool {
		if canCompare && e == target {
			return true
		}
		matcher, ok := e.(interface{ Is(error) bool })
		return ok && matcher.Is(target)
	})
}

// As finds the first error in err's tree that fits *target, and stores it there.
func As(err error, target any) bool {
	switch {
	case err == nil:
		return false
	case target == nil:
		panic("errors: target cannot be nil")
	case rt.KindOf(target) != rt.Pointer || rt.Address(target) == 0:
		panic("errors: target must be a non-nil pointer")
	}
	if rt.ElemKind(target) != 0 {
		if _, ok := rt.Deref(target).(error); !ok {
			panic("errors: *target must be interface or implement error")
		}
	}
	return anyInTree(err, func(e error) bool {
		if rt.Assign(target, e) {
			return true
		}
		matcher, ok := e.(interface{ As(any) bool })
		return ok && matcher.As(target)
	})
}

// anyInTree visits err and what it wraps, depth first, until match holds.
func anyInTree(err error, match func(error) bool) bool {
	if err == nil {
		return false
	}
	if match(err) {
		return true
	}
	switch wrapper := err.(type) { //nolint:errorlint // this is the unwrapping
	case interface{ Unwrap() error }:
		return anyInTree(wrapper.Unwrap(), match)
	case interface{ Unwrap() []error }:
		for _, wrapped := range wrapper.Unwrap() {
			if anyInTree(wrapped, match) {
				return true
			}
		}
	}
	return false
}
