-- today: 2025-04-07
-- weight: 3
CREATE TABLE account_health AS SELECT ['Alder','Birch','Cobalt','Drift','Ember','Flint','Grove','Helix','Indigo','Jasper','Kite','Lark','Maple','Nimbus','Onyx','Pike','Quartz','Raven','Slate','Tundra'][1+i%20]||' '||['Labs','Freight','Foods','Capital','Works','Studios','Systems','Partners','Brands','Networks','Group','Supply','Digital','Global','Ventures','Industries','Direct','Analytics'][1+i//20] AS accountName, pick(i,'s',['SMB','Mid-Market','Enterprise']) AS segment, pick(i,'r',['North America','EMEA','APAC','LATAM']) AS geo, pick(i,'c',['Tessa Boyd','Raj Iyer','Carla Mendes','Will Tran','Ingrid Berg']) AS csmName, DATE '2020-02-01'+num(i,'d',0,1880)::INT AS customerSince, DATE '2025-04-10'+num(i,'n',0,350)::INT AS nextRenewalDate, (num(i,'l',10,60)*CASE segment WHEN 'SMB' THEN 1 WHEN 'Mid-Market' THEN 4 ELSE 14 END) AS seatsPurchased, (seatsPurchased*(.25+.75*rnd(i,'u')))::INT AS seatsActive30d, seatsPurchased*num(i,'p',240,420) AS arrUsd, CASE WHEN year(customerSince)<2024 THEN (arrUsd*(.7+.4*rnd(i,'y')))::INT END AS priorYearArrUsd, (20+60*seatsActive30d/seatsPurchased+num(i,'h',-12,18))::INT AS healthScore, CASE WHEN healthScore<48 THEN 'Red' WHEN healthScore<66 THEN 'Amber' ELSE 'Green' END AS healthBand, CASE WHEN rnd(i,'q')<.75 THEN num(i,'np',3,10) END AS lastNpsRating, num(i,'t',0,9) AS openTickets, rnd(i,'ar')<.62 AS autoRenew, CASE WHEN healthBand='Red' THEN pick(i,'k',['Low adoption','Champion left','Budget cuts','Competitor']) END AS riskReason FROM range(360) t(i);
--? What's our total ARR?
SELECT sum(arrUsd) FROM account_health
--? accounts per CSM
SELECT count(*) FROM account_health GROUP BY csmName
--? How many red accounts are there?
SELECT count(*) FROM account_health WHERE healthBand='Red'
--? ARR up for renewal next month
SELECT sum(arrUsd) FROM account_health WHERE strftime(nextRenewalDate,'%Y-%m')='2025-05'
--? Average health score for enterprise
SELECT avg(healthScore) FROM account_health WHERE segment='Enterprise'
--? how many customers did we add last year
SELECT count(*) FROM account_health WHERE year(customerSince)=2024
--? open tickets on Raj's accounts
SELECT sum(openTickets) FROM account_health WHERE csmName='Raj Iyer'
--? When does Cobalt Freight renew?
SELECT nextRenewalDate FROM account_health WHERE accountName='Cobalt Freight'
--? ARR by region
SELECT sum(arrUsd) FROM account_health GROUP BY geo
--? How many seats have EMEA customers bought?
SELECT sum(seatsPurchased) FROM account_health WHERE geo='EMEA'
--? accounts over 100k ARR, how many
SELECT count(*) FROM account_health WHERE arrUsd>100000
--? How many licences are shelfware?
SELECT sum(seatsPurchased-seatsActive30d) FROM account_health
--? Who's our biggest whale?
/*first*/ SELECT accountName FROM account_health ORDER BY arrUsd DESC LIMIT 1
--? What share of ARR is red?
/*among*/ SELECT (SELECT sum(arrUsd) FROM account_health WHERE healthBand='Red')/(SELECT sum(arrUsd) FROM account_health)
--? percent of accounts on auto renew
/*among*/ SELECT (SELECT count(*) FROM account_health WHERE autoRenew)/(SELECT count(*) FROM account_health)
--? Seat utilisation by segment
SELECT sum(seatsActive30d)/sum(seatsPurchased) FROM account_health GROUP BY segment
SELECT avg(seatsActive30d/seatsPurchased) FROM account_health GROUP BY segment
--? ARR per seat
/*among*/ SELECT sum(arrUsd)/sum(seatsPurchased) FROM account_health
/*among*/ SELECT avg(arrUsd/seatsPurchased) FROM account_health
--? new customers by year
SELECT count(*) FROM account_health GROUP BY year(customerSince)
--? Are APAC accounts healthier than EMEA?
/*among*/ SELECT (SELECT avg(healthScore) FROM account_health WHERE geo='APAC'), (SELECT avg(healthScore) FROM account_health WHERE geo='EMEA')
/*among*/ SELECT (SELECT avg(healthScore) FROM account_health WHERE geo='APAC')-(SELECT avg(healthScore) FROM account_health WHERE geo='EMEA')
--? Renewal ARR in Q3 vs Q4
/*among*/ SELECT (SELECT sum(arrUsd) FROM account_health WHERE year(nextRenewalDate)=2025 AND quarter(nextRenewalDate)=3), (SELECT sum(arrUsd) FROM account_health WHERE year(nextRenewalDate)=2025 AND quarter(nextRenewalDate)=4)
/*among*/ SELECT (SELECT sum(arrUsd) FROM account_health WHERE year(nextRenewalDate)=2025 AND quarter(nextRenewalDate)=3)-(SELECT sum(arrUsd) FROM account_health WHERE year(nextRenewalDate)=2025 AND quarter(nextRenewalDate)=4)
--? Tessa versus Carla on ARR
/*among*/ SELECT (SELECT sum(arrUsd) FROM account_health WHERE csmName='Tessa Boyd'), (SELECT sum(arrUsd) FROM account_health WHERE csmName='Carla Mendes')
/*among*/ SELECT (SELECT sum(arrUsd) FROM account_health WHERE csmName='Tessa Boyd')-(SELECT sum(arrUsd) FROM account_health WHERE csmName='Carla Mendes')
--? Top 10 accounts by ARR
SELECT accountName FROM account_health ORDER BY arrUsd DESC LIMIT 10
--? Which CSM has the lowest average health score?
/*first*/ SELECT csmName FROM account_health GROUP BY csmName ORDER BY avg(healthScore) LIMIT 1
--? most common risk reason
/*first*/ SELECT riskReason FROM account_health GROUP BY riskReason ORDER BY count(riskReason) DESC LIMIT 1
--? Which segment has the most open tickets?
/*first*/ SELECT segment FROM account_health GROUP BY segment ORDER BY sum(openTickets) DESC LIMIT 1
--? How many red accounts are there? >> what's their ARR?
SELECT sum(arrUsd) FROM account_health WHERE healthBand='Red'
--? ARR up for renewal next month >> and June?
SELECT sum(arrUsd) FROM account_health WHERE strftime(nextRenewalDate,'%Y-%m')='2025-06'
--? Top 10 accounts by ARR >> only the amber ones
SELECT accountName FROM account_health WHERE healthBand='Amber' ORDER BY arrUsd DESC LIMIT 10
--? How many customers churned last quarter?
--? ARR by industry
