package dev.greph.cli.command.sg.report;

import dev.greph.code.Symbol;
import java.util.List;

/** Shows one file's outline as JSON. A signature that is not wanted is empty. */
public record OutlineJson(boolean pretty, boolean signsItems, boolean signsMembers) {
    public String render(String name, String language, List<Symbol> items) {
        JsonWriter json = new JsonWriter(pretty, pretty ? 1 : 0)
                .open('{')
                .put("path", name)
                .put("language", language);
        json.key("items").open('[');
        for (Symbol item : items) {
            open(json, "item", item, signsItems)
                    .putJson("isImport", Boolean.toString(item.isImport()))
                    .putJson("isExported", Boolean.toString(item.isPublic()));
            if (!item.members().isEmpty()) {
                json.key("members").open('[');
                for (Symbol member : item.members()) {
                    open(json, "member", member, signsMembers)
                            .putJson("isPublic", Boolean.toString(member.isPublic()))
                            .end();
                }
                json.close(']');
            }
            json.end();
        }
        return (pretty ? "  " : "") + json.close(']').end();
    }

    private static JsonWriter open(JsonWriter json, String role, Symbol symbol, boolean signed) {
        json.open('{')
                .put("role", role)
                .put("symbolType", symbol.type().toString())
                .put("name", symbol.name());
        return JsonFormat.range(json, symbol.span())
                .put("signature", signed ? symbol.signature() : "")
                .put("astKind", symbol.nodeKind());
    }
}
