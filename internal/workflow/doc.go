// Package workflow joins the bundler, the compilers and the judge.
//
//	job, err := workflow.Open(ctx, "solutions/rugby", workflow.Settings{For: "sio"})
//	defer job.Close()
//	entry, err := job.Judge(ctx, judge.Options{})
//	err = report.Text(os.Stdout, entry, report.TextOptions{})
//
// A [Job] bundles and builds each program once, so open a new one to see edits.
// Like the packages that it joins, this one prints nothing.
package workflow
