-- today: 2025-07-01
CREATE TABLE workspaces AS SELECT 'ws_'||i AS workspace_id, ['Acorn','Beacon','Cinder','Drift','Echo','Flint','Grove','Helix'][i%8+1]||' '||['Design','Group','Tech','Partners','Digital'][i//8+1] AS workspace_name, pick(i,'p',['Free','Pro','Enterprise']) AS plan, pick(i,'c',['United States','India','Brazil','France']) AS country FROM range(40) t(i);
CREATE TABLE users AS SELECT 5000+i AS user_id, 'ws_'||num(i,'w',0,39) AS workspace_id, pick(i,'r',['member','viewer','admin']) AS role, DATE '2024-01-01'+num(i,'s',0,364)::INT AS signed_up_on, rnd(i,'o')<0.68 AS onboarding_completed FROM range(450) t(i);
CREATE TABLE features AS FROM (VALUES (1,'Dashboards','Reporting','GA'),(2,'Search','Core','GA'),(3,'Comments','Collaboration','GA'),(4,'CSV Export','Reporting','GA'),(5,'Templates','Core','GA'),(6,'AI Summary','Automation','Beta'),(7,'Whiteboard','Collaboration','Beta'),(8,'Workflows','Automation','GA')) t(feature_id,feature_name,product_area,release_stage);
CREATE TABLE events AS SELECT 'ev_'||(100000+i) AS event_id, TIMESTAMP '2025-01-01'+to_seconds(floor(rnd(i,'t')**0.8*181*86400)::BIGINT) AS event_time, 5000+floor(rnd(i,'u')**1.6*420)::INT AS user_id, pick(i,'f',[1,2,3,4,5,6,7,8]) AS feature_id, pick(i,'p',['web','iOS','Android']) AS platform, 'v4.'||((month(event_time)+1)//2) AS app_version, num(i,'d',3,600) AS time_spent_sec, num(i,'c',1,25) AS clicks, num(i,'l',60,900)+CASE WHEN feature_id=6 THEN 1200 ELSE 0 END AS latency_ms, CASE WHEN rnd(i,'e')<0.06 THEN 'error' ELSE 'success' END AS result FROM range(1,3001) t(i) ORDER BY 2;
--? most used feature
/*first*/ SELECT feature_name FROM events JOIN features USING(feature_id) GROUP BY 1 ORDER BY count(*) DESC
--? active users in june
SELECT count(DISTINCT user_id) FROM events WHERE month(event_time)=6
--? events by platform
SELECT count(*) FROM events GROUP BY platform
--? how many different users tried AI Summary
SELECT count(DISTINCT user_id) FROM events WHERE feature_id=6
--? avg latency per feature
SELECT avg(latency_ms) FROM events GROUP BY feature_id
--? errors on android
SELECT count(*) FROM events WHERE platform='Android' AND result='error'
--? what plan is Helix Tech on
SELECT plan FROM workspaces WHERE workspace_name='Helix Tech'
--? which features are in beta
SELECT feature_name FROM features WHERE release_stage='Beta'
--? users by plan
SELECT count(*) FROM users JOIN workspaces USING(workspace_id) GROUP BY plan
--? top 3 workspaces by time spent
SELECT workspace_name FROM events JOIN users USING(user_id) JOIN workspaces USING(workspace_id) GROUP BY 1 ORDER BY sum(time_spent_sec) DESC LIMIT 3
--? signups in Q3 2024
SELECT count(*) FROM users WHERE quarter(signed_up_on)=3
--? total clicks by product area
SELECT sum(clicks) FROM events JOIN features USING(feature_id) GROUP BY product_area
--? how many admins haven't finished onboarding
SELECT count(*) FROM users WHERE role='admin' AND NOT onboarding_completed
--? number of csv exports by enterprise customers
SELECT count(*) FROM events JOIN users USING(user_id) JOIN workspaces USING(workspace_id) WHERE feature_id=4 AND plan='Enterprise'
SELECT count(*) FROM events JOIN users USING(user_id) JOIN workspaces USING(workspace_id) WHERE feature_id=4 AND plan='Enterprise' AND result='success'
--? monthly active users
SELECT count(DISTINCT user_id) FROM events GROUP BY month(event_time)
--? error rate by app version
SELECT avg((result='error')::INT) FROM events GROUP BY app_version
--? events per active user
SELECT count(*)/count(DISTINCT user_id) FROM events
--? onboarding completion rate
/*among*/ SELECT avg(onboarding_completed::INT) FROM users
--? ios vs android average time spent
/*among*/ SELECT avg(time_spent_sec) FROM events WHERE platform<>'web' GROUP BY platform
--? how much did dashboard events grow from Q1 to Q2
/*among*/ SELECT count(*) FROM events WHERE feature_id=1 GROUP BY quarter(event_time)
/*among*/ SELECT count(*) FILTER(quarter(event_time)=2)/count(*) FILTER(quarter(event_time)=1)-1 FROM events WHERE feature_id=1
/*among*/ SELECT count(*) FILTER(quarter(event_time)=2)-count(*) FILTER(quarter(event_time)=1) FROM events WHERE feature_id=1
--? how many users have no events at all
SELECT count(*) FROM users WHERE user_id NOT IN (SELECT user_id FROM events)
--? how many users used at least 5 different features
SELECT count(*) FROM (SELECT 1 FROM events GROUP BY user_id HAVING count(DISTINCT feature_id)>=5)
--? usage by hour of day
SELECT count(*) FROM events GROUP BY hour(event_time)
SELECT sum(time_spent_sec) FROM events GROUP BY hour(event_time)
--? how many users used both Search and Whiteboard
SELECT count(*) FROM (SELECT 1 FROM events WHERE feature_id IN (2,7) GROUP BY user_id HAVING count(DISTINCT feature_id)=2)
--? active users in june >> and may
SELECT count(DISTINCT user_id) FROM events WHERE month(event_time)=5
--? events by platform >> beta features only
SELECT count(*) FROM events WHERE feature_id IN (6,7) GROUP BY platform
--? most used feature >> and the least?
/*first*/ SELECT feature_name FROM events JOIN features USING(feature_id) GROUP BY 1 ORDER BY count(*)
--? MRR by workspace
--? errors by browser
--? how many users upgraded from free to pro
