-- today: 2025-01-10
-- weight: 3
CREATE TABLE loyalty_members AS SELECT 'M'||lpad(i::VARCHAR,5,'0') "member id", num(i,'y',1948,2002) "birth year", pick(i,'g',['F','M']) "gender", pick(i,'c',['Sydney','Melbourne','Brisbane','Perth','Adelaide']) "city", CASE WHEN rnd(i,'im')>0.07 THEN num(i,'i',30,190)*1000 END "household income", pick(i,'k',[0,1,2,3]) "kids", pick(i,'t',['Bronze','Silver','Gold']) "tier", DATE '2017-01-01'+num(i,'e',0,1820)::INT "enrolled", pick(i,'f',['Skincare','Makeup','Fragrance','Haircare']) "fav category", pick(i,'ch',['Email','SMS','Post']) "contact pref", round((40+rnd(i,'a')*400)*CASE tier WHEN 'Gold' THEN 4 WHEN 'Silver' THEN 2 ELSE 1 END,2) "spend 2022", round("spend 2022"*(0.6+rnd(i,'b')),2) "spend 2023", CASE WHEN rnd(i,'l')<0.12 THEN 0 ELSE round("spend 2023"*(0.7+rnd(i,'d')),2) END "spend 2024", ceil("spend 2024"/num(i,'v',45,110))::INT "visits 2024", CASE WHEN "spend 2024"=0 THEN DATE '2023-01-01'+num(i,'lp',0,364)::INT ELSE DATE '2024-12-31'-floor(rnd(i,'lp')**2*360)::INT END "last purchase", num(i,'pb',0,5200) "points balance", CASE WHEN "spend 2024"=0 OR rnd(i,'o')>0.16+0.1*("contact pref"='SMS')::INT THEN 'no' ELSE 'yes' END "responded to offer", CASE WHEN rnd(i,'u')<0.09 THEN 'yes' ELSE 'no' END "unsubscribed" FROM range(1,1701) t(i);
--? How much did members spend last year?
SELECT sum("spend 2024") FROM loyalty_members
--? members by tier
SELECT count(*) FROM loyalty_members GROUP BY tier
--? Average income of Gold members
SELECT avg("household income") FROM loyalty_members WHERE tier='Gold'
--? 2023 spend by city
SELECT sum("spend 2023") FROM loyalty_members GROUP BY city
--? How many women in Perth responded to the offer?
SELECT count(*) FROM loyalty_members WHERE gender='F' AND city='Perth' AND "responded to offer"='yes'
--? total points outstanding
SELECT sum("points balance") FROM loyalty_members
--? How many members signed up in 2021?
SELECT count(*) FROM loyalty_members WHERE year(enrolled)=2021
--? How many members didn't buy anything in 2024?
SELECT count(*) FROM loyalty_members WHERE "spend 2024"=0
--? How old is our average member?
SELECT avg(2025-"birth year") FROM loyalty_members
SELECT avg(2024-"birth year") FROM loyalty_members
--? How many parents are in the program?
SELECT count(*) FROM loyalty_members WHERE kids>0
--? How often did the average member shop with us last year?
SELECT avg("visits 2024") FROM loyalty_members
SELECT avg("visits 2024") FROM loyalty_members WHERE "visits 2024">0
--? how many have opted out of marketing
SELECT count(*) FROM loyalty_members WHERE unsubscribed='yes'
--? Offer response rate by tier
SELECT avg(("responded to offer"='yes')::INT) FROM loyalty_members GROUP BY tier
--? What share of 2024 spend came from Gold members?
/*among*/ SELECT sum("spend 2024") FILTER(tier='Gold')/sum("spend 2024") FROM loyalty_members
--? spend per visit in 2024
/*among*/ SELECT sum("spend 2024")/sum("visits 2024") FROM loyalty_members
/*among*/ SELECT avg("spend 2024"/nullif("visits 2024",0)) FROM loyalty_members
--? How much did spend grow from 2023 to 2024?
/*among*/ SELECT a,b FROM (SELECT sum("spend 2024") a,sum("spend 2023") b FROM loyalty_members)
/*among*/ SELECT a-b FROM (SELECT sum("spend 2024") a,sum("spend 2023") b FROM loyalty_members)
/*among*/ SELECT a/b-1 FROM (SELECT sum("spend 2024") a,sum("spend 2023") b FROM loyalty_members)
--? total spend by year
/*among*/ SELECT sum("spend 2022"),sum("spend 2023"),sum("spend 2024") FROM loyalty_members
SELECT unnest([sum("spend 2022"),sum("spend 2023"),sum("spend 2024")]) FROM loyalty_members
--? Does SMS get a better response than email?
/*among*/ SELECT avg(("responded to offer"='yes')::INT) FROM loyalty_members WHERE "contact pref"<>'Post' GROUP BY "contact pref"
--? Top 5 spenders in 2024
SELECT "member id" FROM loyalty_members ORDER BY "spend 2024" DESC LIMIT 5
--? Which city has the fewest members?
/*first*/ SELECT city FROM loyalty_members GROUP BY 1 ORDER BY count(*)
--? How much did members spend last year? >> and in 2022?
SELECT sum("spend 2022") FROM loyalty_members
--? members by tier >> only Sydney
SELECT count(*) FROM loyalty_members WHERE city='Sydney' GROUP BY tier
--? Top 5 spenders in 2024 >> what did they spend altogether?
SELECT sum("spend 2024") FROM (FROM loyalty_members ORDER BY "spend 2024" DESC LIMIT 5)
--? How much did members spend in December?
--? What did the offer cost us to run?
