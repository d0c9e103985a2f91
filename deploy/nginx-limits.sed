# For /etc/nginx/nginx.conf. A socket takes two connections, and Debian allows a worker 768.
s/worker_connections .*;/worker_connections 20000;/
/^worker_rlimit_nofile/d
/^events/i worker_rlimit_nofile 40000;
