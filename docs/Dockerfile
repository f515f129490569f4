# The command `turtle-trails`, for a teacher with a Mac or Windows. marking.md has the two commands.
FROM rust:1-slim-bookworm

# Students' code runs as other users. They can read Rust and the cache, but cannot enter /root.
ENV container=docker
COPY . /root/turtle-trails
RUN cargo install --path /root/turtle-trails --locked --no-default-features --features teacher \
    && turtle-trails mark /root/turtle-trails/examples/assignment.rs --out /root/trial \
    && rm -rf /root/trial /root/turtle-trails /var/cache/turtle-trails/target

WORKDIR /root/course
ENTRYPOINT ["turtle-trails"]
