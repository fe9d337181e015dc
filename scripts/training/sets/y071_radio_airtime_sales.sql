-- today: 2024-10-03
-- weight: 3
CREATE TABLE advertisers AS SELECT 100+i ADV_ID, ['Baxter','Canyon','Dixon','Eagle','Frontier','Goodwin','Hilltop','Liberty'][i%8+1]||' '||['Motors','Dental','Furniture','Grill','Credit Union'][i//8+1] ADV_NAME, ['Automotive','Health','Retail','Restaurants','Financial'][i//8+1] INDUSTRY, pick(i,'a',['Pam Doyle','Luis Vega','Kurt Olsen','Shay Brooks']) ACCT_EXEC, if(rnd(i,'g')<.35,'Agency','Direct') BUY_TYPE FROM range(40) t(i);
CREATE TABLE stations AS FROM (VALUES ('KQRT','Country','Boise'),('KZMX','Top 40','Boise'),('KTLN','News Talk','Twin Falls'),('KRVV','Classic Rock','Pocatello')) t(STATION,FORMAT,MARKET);
CREATE TABLE spot_log AS WITH a AS (SELECT i, 100+floor(rnd(i,'a')**1.4*40)::INT ADV_ID, pick(i,'p',[1,2,3,4]) p FROM range(1,3001) t(i)) SELECT 70000+i SPOT_ID, ADV_ID, pick(i,'s',['KQRT','KZMX','KTLN','KRVV']) STATION, DATE '2024-01-01'+num(i,'d',0,273)::INT AIR_DATE, ['AM Drive','Midday','PM Drive','Evening'][p] DAYPART, pick(i,'l',[30,60,15]) LEN_SEC, if(rnd(i,'x')<.07,'Preempted','Aired') SPOT_STATUS, if(rnd(i,'m')<.06,'Y','N') MAKEGOOD, [140,80,120,40][p]*LEN_SEC/30 CARD_RATE, if(SPOT_STATUS='Aired',round(CARD_RATE*(.65+.35*rnd(i,'r'))),0) GROSS_AMT, if(BUY_TYPE='Agency',round(GROSS_AMT*.15,2),0) AGY_COMM, GROSS_AMT-AGY_COMM NET_AMT FROM a JOIN advertisers USING(ADV_ID) ORDER BY 1;
CREATE VIEW _t AS SELECT *, month(AIR_DATE) m, NET_AMT n, GROSS_AMT g, SPOT_STATUS='Aired' ok FROM spot_log JOIN advertisers USING(ADV_ID) JOIN stations USING(STATION);
--? net revenue last month
SELECT sum(n) FROM _t WHERE m=9
--? How many spots aired on KZMX in August?
SELECT count(*) FROM _t WHERE ok AND STATION='KZMX' AND m=8
--? Gross by daypart
SELECT sum(g) FROM _t GROUP BY DAYPART
--? agency commission this year
SELECT sum(AGY_COMM) FROM _t
--? How many advertisers does Luis have?
SELECT count(*) FROM advertisers WHERE ACCT_EXEC='Luis Vega'
--? average card rate for a 60 second spot
SELECT avg(CARD_RATE) FROM _t WHERE LEN_SEC=60
--? net revenue by market
SELECT sum(n) FROM _t GROUP BY MARKET
--? how many ads got bumped in July
SELECT count(*) FROM _t WHERE NOT ok AND m=7
--? What do car dealers spend with us?
SELECT sum(g) FROM _t WHERE INDUSTRY='Automotive'
SELECT sum(n) FROM _t WHERE INDUSTRY='Automotive'
--? who's our star seller
/*first*/ SELECT ACCT_EXEC FROM _t GROUP BY 1 ORDER BY sum(n) DESC
--? How much does the morning rush bring in?
SELECT sum(n) FROM _t WHERE DAYPART='AM Drive'
SELECT sum(g) FROM _t WHERE DAYPART='AM Drive'
--? minutes of commercials we ran last month
SELECT sum(LEN_SEC)/60 FROM _t WHERE ok AND m=9
--? Preemption rate by station
SELECT avg((NOT ok)::INT) FROM _t GROUP BY STATION
--? what share of net revenue is direct
/*among*/ SELECT sum(n) FILTER(BUY_TYPE='Direct')/sum(n) FROM _t
--? percent of spots that are makegoods
/*among*/ SELECT avg((MAKEGOOD='Y')::INT) FROM _t
--? Monthly net revenue
SELECT sum(n) FROM _t GROUP BY m
--? was Q3 gross higher than Q2?
/*among*/ SELECT sum(g) FROM _t WHERE m>3 GROUP BY quarter(AIR_DATE)
--? country vs classic rock revenue
/*among*/ SELECT sum(n) FROM _t WHERE STATION IN ('KQRT','KRVV') GROUP BY STATION
/*among*/ SELECT sum(g) FROM _t WHERE STATION IN ('KQRT','KRVV') GROUP BY STATION
--? Top 5 advertisers by net
SELECT ADV_NAME FROM _t GROUP BY 1 ORDER BY sum(n) DESC LIMIT 5
--? which industry spends the least
/*first*/ SELECT INDUSTRY FROM _t GROUP BY 1 ORDER BY sum(g)
--? net revenue last month >> just Pam's accounts
SELECT sum(n) FROM _t WHERE m=9 AND ACCT_EXEC='Pam Doyle'
--? How many spots aired on KZMX in August? >> all stations
SELECT count(*) FROM _t WHERE ok AND m=8
--? Gross by daypart >> for June
SELECT sum(g) FROM _t WHERE m=6 GROUP BY DAYPART
--? How many listeners does KQRT have?
--? unpaid invoices by advertiser
