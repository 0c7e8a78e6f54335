package dev.greph.harness;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The content of a {@code scenario.json}. {@code docs/testing.md} describes each key.
 */
record Scenario(
        String name,
        String category,
        String description,
        @Nullable String command,
        @Nullable String pattern,
        @Nullable List<String> flags,
        @Nullable String path,
        @Nullable String stdin,
        @Nullable String cwd,
        @Nullable Map<String, String> env,
        @Nullable Map<String, String> expectations,
        @JsonProperty("oracle_disagreement") @Nullable Disagreement disagreement,
        @Nullable List<String> reference,
        @Nullable List<List<String>> before,
        @Nullable String probes,
        @Nullable String invisible,
        @Nullable String only,
        boolean warns,
        boolean launcher) {

    record Disagreement(@JsonProperty("greph_follows") String follows, String reason) {}

    String id() {
        return category + "/" + name;
    }

    List<String> flagList() {
        return flags == null ? List.of() : flags;
    }

    boolean isStructural() {
        return category.equals("ast") || category.equals("rewrite");
    }

    /** Returns the scenario without the last use of the flag that it probes. */
    Scenario withoutProbedFlag() {
        List<String> others = new ArrayList<>(flagList());
        for (int i = others.size() - 1; i >= 0; i--) {
            if (others.get(i).equals(probes) || others.get(i).startsWith(probes + "=")) {
                others.remove(i);
                break;
            }
        }
        ObjectNode copy = Repository.JSON.valueToTree(this);
        return Repository.JSON.convertValue(copy.set("flags", Repository.JSON.valueToTree(others)), Scenario.class);
    }

    boolean probesFlag() {
        return probes != null && probes.startsWith("-");
    }
}
