package app;

class AppCheck {
    void giveUp() {
        System.exit(1);
    }
}
