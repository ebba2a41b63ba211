/** A stack that is made of linked nodes. */
class LinkedStack {
    record Node(String item, Node below) { }

    Node top = null;

    void push(String item) {
        top = new Node(item, top);
    }

    String pop() {
        String item = top.item();
        top = top.below();
        return item;
    }

    public static void main(String[] args) {
        LinkedStack stack = new LinkedStack();
        stack.push("A");
        stack.push("B");
        stack.push("C");
        stack.pop();
        stack.pop();
        stack.push("D");
    }
}
