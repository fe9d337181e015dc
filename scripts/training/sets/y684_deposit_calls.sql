-- today: 2024-12-03
-- weight: 3
CREATE TABLE _c AS SELECT i, CASE WHEN rnd(i,'y')<0.48 THEN 2023 ELSE 2024 END yr, num(i,'m',1,CASE WHEN yr=2023 THEN 12 ELSE 11 END) m, pick(i,'j',['admin.','blue-collar','technician','services','management','retired','self-employed','student','unemployed']) j, pick(i,'po',['nonexistent','nonexistent','nonexistent','failure','success']) po, 20+round(rnd(i,'du')**2*900)::INT du, rnd(i,'s')<0.03+du/3500+(po='success')::INT*0.3+(j='retired')::INT*0.1 s FROM range(1,2951) t(i);
CREATE TABLE td_campaign AS SELECT 300000+i "client.id", CASE j WHEN 'retired' THEN num(i,'a',61,84) WHEN 'student' THEN num(i,'a',18,27) ELSE num(i,'a',23,62) END age, j job, pick(i,'ma',['married','single','divorced']) marital, pick(i,'ed',['secondary','tertiary','primary','unknown']) education, round(rnd(i,'b')**3*14000-300)::INT "avg.balance", pick(i,'h',['yes','no']) "housing.loan", pick(i,'l',['no','no','no','yes']) "pers.loan", pick(i,'c',['cellular','cellular','landline']) "contact.type", yr "contact.year", ['jan','feb','mar','apr','may','jun','jul','aug','sep','oct','nov','dec'][m] "contact.month", pick(i,'dw',['thu','mon','wed','tue','fri']) "day.of.week", pick(i,'ag',['Ines','Rui','Marta','Tiago','Sofia','Nuno','Clara']) agent, du "duration.sec", pick(i,'n',[1,2,3,4,5,8]) "n.attempts", po "prev.outcome", round(2.2+(yr-2023)*0.6+m*0.03,2) "rate.offered", CASE WHEN s THEN 'yes' ELSE 'no' END subscribed, CASE WHEN s THEN num(i,'am',2,80)*500 END "deposit.amt" FROM _c;
--? How many clients did we call last month?
SELECT count(*) FROM td_campaign WHERE "contact.year"=2024 AND "contact.month"='nov'
--? how many subscribed this year
SELECT count(*) FROM td_campaign WHERE "contact.year"=2024 AND subscribed='yes'
--? Total deposits by agent
SELECT sum("deposit.amt") FROM td_campaign GROUP BY agent
--? average age of people who signed up
SELECT avg(age) FROM td_campaign WHERE subscribed='yes'
--? average balance by occupation
SELECT avg("avg.balance") FROM td_campaign GROUP BY job
--? How many students did we contact in 2023?
SELECT count(*) FROM td_campaign WHERE job='student' AND "contact.year"=2023
--? What's the average deposit?
SELECT avg("deposit.amt") FROM td_campaign
--? how many clients needed more than 3 attempts
SELECT count(*) FROM td_campaign WHERE "n.attempts">3
--? How long do we keep people on the phone?
SELECT avg("duration.sec") FROM td_campaign
SELECT avg("duration.sec")/60 FROM td_campaign
--? How many turned us down?
SELECT count(*) FROM td_campaign WHERE subscribed='no'
--? how much money did pensioners put in
SELECT sum("deposit.amt") FROM td_campaign WHERE job='retired'
--? How many of them are overdrawn?
SELECT count(*) FROM td_campaign WHERE "avg.balance"<0
--? What's our conversion rate?
/*among*/ SELECT avg((subscribed='yes')::INT) FROM td_campaign
--? take-up rate by education
SELECT avg((subscribed='yes')::INT) FROM td_campaign GROUP BY education
--? What share of clients have a mortgage?
/*among*/ SELECT avg(("housing.loan"='yes')::INT) FROM td_campaign
--? sign-ups by month in 2024
SELECT count(*) FROM td_campaign WHERE "contact.year"=2024 AND subscribed='yes' GROUP BY "contact.month"
--? Do mobiles convert better than landlines?
/*among*/ SELECT avg((subscribed='yes')::INT) FROM td_campaign GROUP BY "contact.type"
--? deposits raised 2024 vs 2023
/*among*/ SELECT sum("deposit.amt") FROM td_campaign GROUP BY "contact.year"
--? Which agent has the best success rate?
/*first*/ SELECT agent FROM td_campaign GROUP BY 1 ORDER BY avg((subscribed='yes')::INT) DESC
--? top 3 jobs by number of subscribers
SELECT job FROM td_campaign WHERE subscribed='yes' GROUP BY 1 ORDER BY count(*) DESC LIMIT 3
--? How many clients did we call last month? >> how many of those said yes?
SELECT count(*) FROM td_campaign WHERE "contact.year"=2024 AND "contact.month"='nov' AND subscribed='yes'
--? Total deposits by agent >> this year only
SELECT sum("deposit.amt") FROM td_campaign WHERE "contact.year"=2024 GROUP BY agent
--? What's the average deposit? >> by marital status
SELECT avg("deposit.amt") FROM td_campaign GROUP BY marital
--? What time of day is best to call?
--? how much did the campaign cost us
