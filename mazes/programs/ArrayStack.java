/** A stack that is made of an array and an index. */
class ArrayStack {
    String[] items = {"-", "-", "-", "-"};
    int top = -1;

    void push(String item) {
        top++;
        items[top] = item;
    }

    String pop() {
        String item = items[top];
        top--;
        return item;
    }

    public static void main(String[] args) {
        ArrayStack stack = new ArrayStack();
        stack.push("A");
        stack.push("B");
        stack.push("C");
        stack.pop();
        stack.pop();
        stack.push("D");
    }
}
