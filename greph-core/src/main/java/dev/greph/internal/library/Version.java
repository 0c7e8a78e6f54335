package dev.greph.internal.library;

/** The version of this build, for {@code --version} and for reports. */
public final class Version {
    public static final String NUMBER = "0.2.0";

    private Version() {}
}
