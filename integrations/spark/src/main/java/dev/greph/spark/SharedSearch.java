package dev.greph.spark;

import dev.greph.Search;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.NotSerializableException;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.util.Map;
import java.util.WeakHashMap;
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
                COMPILED.put(bytes, search);
            }
            return search;
        }
    }
}
