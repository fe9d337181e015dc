-- today: 2024-09-04
-- offers: false
CREATE TABLE _l AS SELECT i, DATE '2023-09-01'+num(i,'d',0,364)::INT AS c, num(i,'sc',5,99) AS sc FROM range(1,1501) t(i);
CREATE TABLE _k AS SELECT *, CASE WHEN rnd(i,'n')<0.1 OR c>'2024-08-24' THEN 'New' WHEN rnd(i,'w')<sc/330 AND c<'2024-07-10' THEN 'Converted' ELSE pick(i,'s',['Contacted','Disqualified','Nurturing','Qualified']) END AS st FROM _l;
CREATE TABLE leads AS SELECT 90000+i AS LEAD_NO, c AS CREATED_DT, pick(i,'so',['Google Ads','Webinar','Website Form','Trade Show','Referral','LinkedIn']) AS SRC, pick(i,'in',['Manufacturing','Retail','Healthcare','Education','Construction','Finance']) AS INDUSTRY, (5+rnd(i,'e')**3*3000)::INT AS EMP_CNT, pick(i,'st',['CA','TX','NY','FL','IL','WA']) AS STATE, pick(i,'sd',['Kyle Jensen','Rosa Mendez','Andre Hill','Mina Park','Tess Walker']) AS SDR, sc AS LEAD_SCORE, st AS STATUS, CASE WHEN st<>'New' THEN c+num(i,'fc',0,6)::INT END AS FIRST_CONTACT_DT, CASE WHEN st='New' THEN 0 ELSE num(i,'t',1,11) END AS TOUCHES, (st IN ('Converted','Qualified') OR (st<>'New' AND rnd(i,'dm')<0.15))::INT AS DEMO_FLG, CASE WHEN st='Converted' THEN c+num(i,'cv',10,50)::INT END AS CONVERTED_DT, round(12+rnd(i,'co')*140,2) AS ACQ_COST, CASE WHEN st='Converted' THEN num(i,'v',20,300)*100 END AS CONTRACT_VAL FROM _k;
--? leads by source
SELECT count(*) FROM leads GROUP BY SRC
--? how many leads did we get in august
SELECT count(*) FROM leads WHERE month(CREATED_DT)=8
--? average lead score per industry
SELECT avg(LEAD_SCORE) FROM leads GROUP BY INDUSTRY
--? where is lead 90555 at, status wise
SELECT STATUS FROM leads WHERE LEAD_NO=90555
--? total contract value from referrals
SELECT sum(CONTRACT_VAL) FROM leads WHERE SRC='Referral'
--? how many qualified leads does Rosa have
SELECT count(*) FROM leads WHERE SDR='Rosa Mendez' AND STATUS='Qualified'
--? demos by SDR
SELECT sum(DEMO_FLG) FROM leads GROUP BY SDR
--? leads from texas scoring 80 or more
SELECT count(*) FROM leads WHERE STATE='TX' AND LEAD_SCORE>=80
SELECT LEAD_NO FROM leads WHERE STATE='TX' AND LEAD_SCORE>=80
--? how many have we never reached out to
SELECT count(*) FROM leads WHERE FIRST_CONTACT_DT IS NULL
--? how quickly do we get back to a new lead
SELECT avg(FIRST_CONTACT_DT-CREATED_DT) FROM leads
--? how many became customers in june
SELECT count(*) FROM leads WHERE month(CONVERTED_DT)=6
--? what did we spend on trade show leads
SELECT sum(ACQ_COST) FROM leads WHERE SRC='Trade Show'
--? how many leads are companies with over 500 staff
SELECT count(*) FROM leads WHERE EMP_CNT>500
--? money wasted on leads we ended up disqualifying
SELECT sum(ACQ_COST) FROM leads WHERE STATUS='Disqualified'
--? conversion rate by source
SELECT avg((STATUS='Converted')::INT) FROM leads GROUP BY SRC
--? of those who had a demo what % converted
/*among*/ SELECT avg((STATUS='Converted')::INT) FROM leads WHERE DEMO_FLG=1
--? cost per lead for google ads
/*among*/ SELECT avg(ACQ_COST) FROM leads WHERE SRC='Google Ads'
--? share of leads contacted the same day
/*among*/ SELECT count(*) FILTER (FIRST_CONTACT_DT=CREATED_DT)/count(*) FROM leads
/*among*/ SELECT avg((FIRST_CONTACT_DT=CREATED_DT)::INT) FROM leads
--? do webinar leads convert better than linkedin ones
/*among*/ SELECT avg((STATUS='Converted')::INT) FROM leads WHERE SRC IN ('Webinar','LinkedIn') GROUP BY SRC
--? lead count last month vs the month before
/*among*/ SELECT count(*) FROM leads WHERE month(CREATED_DT) IN (7,8) GROUP BY month(CREATED_DT)
--? is the score higher for converted leads than disqualified?
/*among*/ SELECT avg(LEAD_SCORE) FROM leads WHERE STATUS IN ('Converted','Disqualified') GROUP BY STATUS
--? top 3 industries by contract value
SELECT INDUSTRY FROM leads GROUP BY 1 ORDER BY sum(CONTRACT_VAL) DESC LIMIT 3
--? who is slowest to make first contact
/*first*/ SELECT SDR FROM leads GROUP BY 1 ORDER BY avg(FIRST_CONTACT_DT-CREATED_DT) DESC
--? where do we get the cheapest leads
/*first*/ SELECT SRC FROM leads GROUP BY 1 ORDER BY avg(ACQ_COST)
--? number of leads with score under 40, 40-69 and 70+
SELECT count(*) FROM leads GROUP BY LEAD_SCORE<40, LEAD_SCORE>=70
--? healthcare leads this year >> how many of them converted
SELECT count(*) FROM leads WHERE INDUSTRY='Healthcare' AND year(CREATED_DT)=2024 AND STATUS='Converted'
--? avg touches by status >> for Kyle
SELECT avg(TOUCHES) FROM leads WHERE SDR='Kyle Jensen' GROUP BY STATUS
--? average contract value in CA >> NY?
SELECT avg(CONTRACT_VAL) FROM leads WHERE STATE='NY'
--? main reason leads get disqualified
--? leads by job title
