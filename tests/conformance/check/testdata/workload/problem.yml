time: 20s
memory: 256MB
