package model;

import java.util.List;
import lombok.Builder;
import lombok.Singular;
import lombok.Value;

@Value
@Builder
public class Order {
    @Singular
    List<String> items;

    String note;

    boolean isPlain() {
        return getNote().length() == 0;
    }
}
