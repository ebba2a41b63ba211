/** A stack that is made of an array and an index. */
class ArrayStack {
    String[] items = {"-", "-", "-", "-"};
    int top = 0;

    void push(String item) {
        items[top] = item;
        top++;
    }

    String pop() {
        top--;
        return items[top];
    }

    public static void main(String[] args) {
        ArrayStack stack = new ArrayStack();
        stack.push("A");
        stack.push("B");
        stack.push("C");
        stack.pop();
        stack.pop();
        stack.push("D");
        System.out.println("done");
    }
}
