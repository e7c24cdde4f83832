title: Sum
time_limit: 1000
memory_limit: 65536
