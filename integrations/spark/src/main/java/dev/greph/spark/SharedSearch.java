package dev.greph.spark;

import dev.greph.Document;
import dev.greph.Search;
import dev.greph.code.Language;
import dev.greph.code.QueryException;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.NotSerializableException;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.stream.Stream;
import org.apache.commons.io.input.ClassLoaderObjectInputStream;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.broadcast.Broadcast;

/**
 * A search that each executor compiles once, for all its tasks. Deserialising a search compiles it, so it travels as bytes.
 * That also keeps it from Kryo, which would leave out the compiled parts.
 */
final class SharedSearch implements Serializable {
    private static final long serialVersionUID = 1;

    /** An executor gives all tasks the same array. Arrays are equal only to themselves, and an entry ends with its broadcast. */
    private static final Map<byte[], Search> COMPILED = new WeakHashMap<>();

    /** A deadline is for the sources, and must not fail the task that compiles. */
    private static final Duration AMPLE = Duration.ofDays(1);

    private final Broadcast<byte[]> serialised;

    SharedSearch(JavaSparkContext context, Search search) throws IOException {
        var bytes = new ByteArrayOutputStream();
        try (var out = new ObjectOutputStream(bytes)) {
            out.writeObject(search);
        } catch (NotSerializableException e) {
            throw new IllegalArgumentException(
                    "the search holds something that is not serialisable: " + e.getMessage(), e);
        }
        serialised = context.broadcast(bytes.toByteArray());
    }

    Search get() throws IOException, ClassNotFoundException {
        byte[] bytes = serialised.value();
        synchronized (COMPILED) {
            Search search = COMPILED.get(bytes);
            if (search == null) {
                // The task's loader knows the classes of the user's filters.
                ClassLoader loader = Thread.currentThread().getContextClassLoader();
                try (var in = new ClassLoaderObjectInputStream(loader, new ByteArrayInputStream(bytes))) {
                    search = (Search) in.readObject();
                }
                compileInSomeLanguage(search);
                COMPILED.put(bytes, search);
            }
            return search;
        }
    }

    /**
     * A run fails if its pattern has no language and has made sense in none that it has met. Without this step, a source
     * with only JSON files would be a problem or not, by which sources its executor had searched before.
     */
    private static void compileInSomeLanguage(Search search) throws IOException {
        Search unhurried = search.deadline(Instant.now().plus(AMPLE)).timeout(AMPLE);
        List<Language> javaFirst = Stream.of(Language.values())
                .filter(Language::isSupported)
                .sorted(Comparator.comparing(language -> language != Language.JAVA))
                .toList();
        for (Language language : javaFirst) {
            if (compilesIn(language, unhurried)) {
                return;
            }
        }
    }

    private static boolean compilesIn(Language language, Search search) throws IOException {
        try {
            search.over(Document.of(language, "")).run(() -> file -> true);
            return true;
        } catch (QueryException notThisLanguage) {
            return false;
        }
    }
}
