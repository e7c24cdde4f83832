package time

// tzset reads the rule at the end of a zone's file. No such file is ever loaded.
func tzset(string, int64, int64) (name string, offset int, start, end int64, isDST, ok bool) { return }
