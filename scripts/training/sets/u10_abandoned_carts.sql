-- today: 2025-03-04
CREATE TABLE _t AS SELECT i,TIMESTAMP '2024-07-01'+to_minutes(num(i,'d',0,349900)) d,strftime(d,'%Y%m')::INT m,pick(i,'v',['mobile','desktop','tablet']) dev,pick(i,'s',['instagram','google','direct','tiktok','newsletter']) src,pick(i,'c',['US','CA','GB','AU']) co,pick(i,'p',['Trail Runner','Canvas Low Top','Chelsea Boot','Wool Slipper','Leather Loafer','Hiking Boot']) p,pick(i,'n',[1,1,2,3,4]) n,round(n*(45+rnd(i,'a')*90),2) v,if(v>150,0,8.5) sh,pick(i,'t',['shipping_method','payment','contact_info','review']) stp,if(stp='contact_info',0,num(i,'e',1,3)) em,em>0 AND rnd(i,'o')<.5 op,if(em=3,'COMEBACK15',NULL) code,rnd(i,'r')<if(op,.3,.04) rec,if(rec,round(v*if(em=3,.85,1),2),NULL) rv,if(rec,d+to_hours(num(i,'h',1,60)),NULL) rd,rnd(i,'g')<.62 g FROM range(2400) t(i);
CREATE TABLE abandoned_checkouts AS SELECT 'chk_'||(70000+i) checkoutId,d abandonedAt,dev deviceType,src utmSource,co shipCountry,g isGuest,p firstItemTitle,n itemCount,v cartValue,sh shippingQuote,stp lastStep,em remindersSent,op reminderOpened,code discountCode,if(rec,'RECOVERED','NOT_RECOVERED') recoveryState,rd recoveredAt,rv recoveredRevenue FROM _t ORDER BY d;
--? How many abandoned carts last month?
SELECT count(*) FROM _t WHERE m=202502 
SELECT count(*) FROM _t WHERE m=202502 AND NOT rec
--? recovered revenue this year
SELECT sum(rv) FROM _t WHERE year(d)=2025
SELECT sum(rv) FROM _t WHERE year(rd)=2025
--? average cart value by device
SELECT avg(v) FROM _t GROUP BY dev
--? carts from TikTok in November
SELECT count(*) FROM _t WHERE src='tiktok' AND m=202411
--? How many reminders did we send in total?
SELECT sum(em) FROM _t
--? carts over $300
SELECT count(*) FROM _t WHERE v>300
--? Total cart value by country
SELECT sum(v) FROM _t GROUP BY co
--? Where do most people bail?
/*first*/ SELECT stp FROM _t GROUP BY 1 ORDER BY count(*) DESC
--? how much money did we leave on the table
SELECT sum(v) FROM _t WHERE NOT rec
SELECT sum(v)-sum(rv) FROM _t
--? How many came back and bought?
SELECT count(*) FROM _t WHERE rec
--? how many baskets qualified for free delivery
SELECT count(*) FROM _t WHERE sh=0
--? how many shoppers did we never chase?
SELECT count(*) FROM _t WHERE em=0 
SELECT count(*) FROM _t WHERE em=0 AND NOT rec
--? recovery rate by source
SELECT avg(rec::INT) FROM _t GROUP BY src
--? What percent are guests?
/*among*/ SELECT avg(g::INT) FROM _t
--? reminder open rate
/*among*/ SELECT avg(op::INT) FROM _t 
/*among*/ SELECT avg(op::INT) FROM _t WHERE em>0
--? abandoned carts per month
SELECT count(*) FROM _t  GROUP BY m
SELECT count(*) FROM _t WHERE NOT rec GROUP BY m
--? Is recovery better on desktop than mobile?
/*among*/ SELECT avg(rec::INT) FROM _t WHERE dev<>'tablet' GROUP BY dev
--? cart value December vs January
/*among*/ SELECT sum(v) FROM _t WHERE m IN (202412,202501) GROUP BY m
/*among*/ SELECT avg(v) FROM _t WHERE m IN (202412,202501) GROUP BY m
--? Which product is abandoned most?
/*first*/ SELECT p FROM _t GROUP BY 1 ORDER BY count(*) DESC
--? top 2 sources by recovered revenue
SELECT src FROM _t GROUP BY 1 ORDER BY sum(rv) DESC LIMIT 2
--? carts from TikTok in November >> Instagram?
SELECT count(*) FROM _t WHERE src='instagram' AND m=202411
--? carts over $300 >> how many of those were recovered
SELECT count(*) FROM _t WHERE v>300 AND rec
--? average cart value by device >> for Canada only
SELECT avg(v) FROM _t WHERE co='CA' GROUP BY dev
--? which shoe size gets abandoned most
--? What did we spend on Instagram ads?
