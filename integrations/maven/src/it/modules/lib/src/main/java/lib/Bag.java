package lib;

public class Bag extends java.util.ArrayList<String> {
    public boolean isBare() {
        return this.size() == 0;
    }

    public record Box(int size) {}
}
