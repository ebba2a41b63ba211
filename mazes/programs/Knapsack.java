import java.util.ArrayList;
import java.util.List;

/** The best solution: which items are worth the most, and still fit into the bag? */
class Knapsack {
    static final int[] WEIGHTS = {4, 3, 2, 3};
    static final int[] VALUES = {9, 7, 4, 6};
    static List<Integer> bag = new ArrayList<>();
    static List<Integer> bestBag = new ArrayList<>();

    static int worth(List<Integer> items) {
        int sum = 0;
        for (int item : items) {
            sum += VALUES[item];
        }
        return sum;
    }

    static void pack(int item, int room) {
        if (item == WEIGHTS.length) {
            if (worth(bag) > worth(bestBag)) {
                bestBag.clear();
                bestBag.addAll(bag);
            }
            return;
        }
        if (WEIGHTS[item] <= room) {
            bag.add(item); // choose
            pack(item + 1, room - WEIGHTS[item]);
            bag.remove(bag.size() - 1); // unchoose
        }
        pack(item + 1, room);
    }

    public static void main(String[] args) {
        pack(0, 8);
        System.out.println("items " + bestBag + " are worth " + worth(bestBag));
    }
}
