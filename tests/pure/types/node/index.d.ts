// Some libraries' declarations ask for Node's, which would let its globals into the rules. They are given this instead.
export {};
