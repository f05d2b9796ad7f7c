std = "luajit"
files["examples/love"] = { std = "+love" }
