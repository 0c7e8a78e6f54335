package shop;

import lombok.extern.slf4j.Slf4j;
import lombok.val;
import model.Order;

@Slf4j
class Till {
    boolean isIdle(java.io.File journal) {
        val first = Order.builder().item("tea").build().getItems().get(0);
        boolean isBlank = first.length() == 0;
        boolean isNameless = log.getName().length() == 0;
        return isBlank && isNameless && journal.length() == 0;
    }
}
