package dev.greph.internal.lang.java.types;

import dev.greph.code.QueryException;
import java.io.Serializable;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * That what a metavariable stands for is, or is not, of a Java type or one of its subtypes.
 *
 * @param origin what a message about the type starts with: its place in a rule file, or nothing
 */
public record TypeCondition(String variable, String type, boolean negated, String origin) implements Serializable {
    private static final Pattern FORM = Pattern.compile("\\s*\\$([A-Z_][A-Z_0-9]*)\\s+is\\s+(not\\s+)?(\\S.*?)\\s*");
    private static final String NAME = "\\p{javaJavaIdentifierStart}\\p{javaJavaIdentifierPart}*";
    private static final Pattern TYPE = Pattern.compile(NAME + "(\\." + NAME + ")*(\\[])*");

    /** Throws {@link QueryException} unless the type is well formed. */
    public TypeCondition {
        if (type.contains("<")) {
            throw new QueryException("a condition cannot tell type arguments apart; write `"
                    + type.substring(0, type.indexOf('<')) + "` for `" + type + "`");
        } else if (!TYPE.matcher(type).matches()) {
            throw new QueryException("`" + type + "` is not the name of a Java type");
        }
    }

    public TypeCondition(String variable, String type, boolean negated) {
        this(variable, type, negated, "");
    }

    public TypeCondition withOrigin(String place) {
        return new TypeCondition(variable, type, negated, place);
    }

    /** Reads {@code $NAME is TYPE} or {@code $NAME is not TYPE}, or throws {@link QueryException}. */
    public static TypeCondition parse(String text) {
        Matcher parts = FORM.matcher(text);
        if (!parts.matches()) {
            throw new QueryException("the condition `" + text + "` must be `$NAME is TYPE` or `$NAME is not TYPE`");
        }
        return new TypeCondition(parts.group(1), parts.group(3), parts.group(2) != null);
    }

    static String unknown(String type) {
        return "the type `" + type + "` is unknown; "
                + (type.contains(".") ? "check its spelling and the class path" : "write it with its package");
    }

    @Override
    public String toString() {
        return "$" + variable + (negated ? " is not " : " is ") + type;
    }
}
