-- today: 2025-06-09
-- weight: 3
CREATE TABLE _t AS SELECT i, DATE '2025-03-01'+(60*rnd(i,'d')**1.6)::INT d, pick(i,'t',[1,2,3,4,5]) k, ['Core Game','Deluxe Edition','Early Bird','Print & Play','Retailer Pack'][k] ti, [45,89,38,10,240][k] mn, pick(i,'c',['United States','United States','Germany','United Kingdom','Canada','France','Australia']) co, if(k=4,0,if(co='United States',9,19)) sh, if(k<>4 AND rnd(i,'a')<.4,pick(i,'b',[12,18,30]),0) ad, if(rnd(i,'e')<.1,num(i,'f',1,20),0) bo, mn+sh+ad+bo amt, CASE WHEN rnd(i,'s')<.04 THEN 'dropped' WHEN rnd(i,'s')<.06 THEN 'refunded' ELSE 'collected' END st, st='collected' ok, pick(i,'r',['Direct','Facebook','Newsletter','YouTube','Reddit']) rf, if(ok AND rnd(i,'v')<.8,DATE '2025-05-10'+num(i,'w',0,27)::INT,NULL) sv, if(NOT ok,NULL,if(sv IS NULL,'Awaiting address',pick(i,'u',['Ready to ship','Shipped','Delivered']))) fu, (rnd(i,'p')**3*30)::INT pb FROM range(1,2201) t(i);
CREATE TABLE backer_report AS SELECT i "Backer Number", co "Shipping Country", ti "Reward Title", mn "Reward Minimum", ad "Add-ons Amount", bo "Bonus Support", sh "Shipping Amount", amt "Pledge Amount", d "Pledged At", st "Pledged Status", rf Referrer, pb "Prior Projects Backed", sv "Survey Answered At", fu "Fulfillment Status" FROM _t;
--? How many backers do we have?
SELECT count(*) FROM _t
SELECT count(*) FROM _t WHERE ok
--? total pledged by reward
SELECT sum(amt) FROM _t GROUP BY k
SELECT sum(amt) FROM _t WHERE ok GROUP BY k
--? Average pledge from Germany
SELECT avg(amt) FROM _t WHERE co='Germany'
SELECT avg(amt) FROM _t WHERE co='Germany' AND ok
--? amount collected from April pledges
SELECT sum(amt) FROM _t WHERE ok AND month(d)=4
--? how many dropped pledges
SELECT count(*) FROM _t WHERE st='dropped'
--? deluxe backers in Canada
SELECT count(*) FROM _t WHERE k=2 AND co='Canada'
SELECT count(*) FROM _t WHERE k=2 AND co='Canada' AND ok
--? Add-on revenue
SELECT sum(ad) FROM _t
SELECT sum(ad) FROM _t WHERE ok
--? How much did we raise on launch day?
SELECT sum(amt) FROM _t WHERE d='2025-03-01'
SELECT sum(amt) FROM _t WHERE d='2025-03-01' AND ok
--? how many haven't told us where to send it
SELECT count(*) FROM _t WHERE fu='Awaiting address'
--? How much money did we give back?
SELECT sum(amt) FROM _t WHERE st='refunded'
--? how many first-timers supported us
SELECT count(*) FROM _t WHERE pb=0
SELECT count(*) FROM _t WHERE pb=0 AND ok
--? what did people pay us for postage
SELECT sum(sh) FROM _t
SELECT sum(sh) FROM _t WHERE ok
--? Survey response rate
/*among*/ SELECT count(sv)/count(*) FROM _t
/*among*/ SELECT count(sv)/count(*) FROM _t WHERE ok
--? what share of the money came from the US
/*among*/ SELECT sum(amt) FILTER(co='United States')/sum(amt) FROM _t
/*among*/ SELECT sum(amt) FILTER(co='United States')/sum(amt) FROM _t WHERE ok
--? What percent of backers bought add-ons?
/*among*/ SELECT avg((ad>0)::INT) FROM _t
/*among*/ SELECT avg((ad>0)::INT) FROM _t WHERE ok
--? number of pledges March vs April
/*among*/ SELECT count(*) FROM _t GROUP BY month(d)
--? Do Newsletter backers pledge more on average than Facebook ones?
/*among*/ SELECT avg(amt) FROM _t WHERE rf IN ('Newsletter','Facebook') GROUP BY rf
/*among*/ SELECT avg(amt) FROM _t WHERE rf IN ('Newsletter','Facebook') AND ok GROUP BY rf
--? new backers per day in March
SELECT count(*) FROM _t WHERE month(d)=3 GROUP BY d
SELECT count(*)/31 FROM _t WHERE month(d)=3
--? top 3 countries by amount pledged
SELECT co FROM _t GROUP BY 1 ORDER BY sum(amt) DESC LIMIT 3
--? Which reward is least popular?
/*first*/ SELECT ti FROM _t GROUP BY 1 ORDER BY count(*)
--? how many dropped pledges >> what were they worth
SELECT sum(amt) FROM _t WHERE st='dropped'
--? Average pledge from Germany >> and France
SELECT avg(amt) FROM _t WHERE co='France'
SELECT avg(amt) FROM _t WHERE co='France' AND ok
--? amount collected from April pledges >> by referrer
SELECT sum(amt) FROM _t WHERE ok AND month(d)=4 GROUP BY rf
--? How far over our funding goal are we?
--? manufacturing cost per deluxe copy
