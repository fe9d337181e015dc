-- today: 2024-12-03
-- weight: 3
-- gold_trust: 0.2
CREATE TABLE campaign_contacts AS SELECT 50000+i CUST_ID, num(i,'a',19,78) AGE, pick(i,'g',['F','M','F','M','Unknown']) GENDER, pick(i,'o',['Office','Trades','Retired','Self-employed','Unknown','Student']) OCCUPATION, CASE WHEN rnd(i,'iu')<0.13 THEN 'Unknown' ELSE (num(i,'in',180,1300)*100)::VARCHAR END INCOME, pick(i,'h',['Yes','No','Unknown']) HOMEOWNER, pick(i,'r',['North','South','Central','Coast']) REGION, DATE '2024-02-01'+num(i,'d',0,303)::INT CONTACT_DT, pick(i,'c',['Email','Phone','SMS','Direct Mail']) CHANNEL, pick(i,'of',['Free Month','20% Off','Gift Card']) OFFER, pick(i,'n',[1,2,3,4,5]) NUM_CONTACTS, round(NUM_CONTACTS*CASE CHANNEL WHEN 'Email' THEN 0.2 WHEN 'Phone' THEN 6.5 WHEN 'SMS' THEN 0.4 ELSE 2.1 END,2) CONTACT_COST, (rnd(i,'re')<CASE WHEN CHANNEL='Phone' THEN 0.45 ELSE 0.27 END)::INT RESPONDED, (RESPONDED=1 AND rnd(i,'cv')<0.42)::INT CONVERTED, CONVERTED*num(i,'v',90,640) SALE_AMT, (CONVERTED=0 AND rnd(i,'oo')<0.07)::INT OPT_OUT FROM range(1,2201) t(i);
--? How many people did we contact last month?
SELECT count(*) FROM campaign_contacts WHERE month(CONTACT_DT)=11
--? conversions by channel
SELECT sum(CONVERTED) FROM campaign_contacts GROUP BY CHANNEL
--? What's the average income of our customers?
SELECT avg(TRY_CAST(INCOME AS DOUBLE)) FROM campaign_contacts
--? Total sales from the gift card offer
SELECT sum(SALE_AMT) FROM campaign_contacts WHERE OFFER='Gift Card'
--? How many homeowners responded?
SELECT sum(RESPONDED) FROM campaign_contacts WHERE HOMEOWNER='Yes'
--? What's the average sale?
SELECT avg(SALE_AMT) FROM campaign_contacts WHERE CONVERTED=1
--? how many customers are missing an occupation
SELECT count(*) FROM campaign_contacts WHERE OCCUPATION='Unknown'
--? How many told us to stop bothering them?
SELECT sum(OPT_OUT) FROM campaign_contacts
--? What's our CPA?
SELECT sum(CONTACT_COST)/sum(CONVERTED) FROM campaign_contacts
--? How many got back to us but didn't buy?
SELECT count(*) FROM campaign_contacts WHERE RESPONDED=1 AND CONVERTED=0
--? how many six-figure earners are on the list
SELECT count(*) FROM campaign_contacts WHERE TRY_CAST(INCOME AS DOUBLE)>=100000
--? What did we spend on texting?
SELECT sum(CONTACT_COST) FROM campaign_contacts WHERE CHANNEL='SMS'
--? Response rate by offer
SELECT avg(RESPONDED) FROM campaign_contacts GROUP BY OFFER
--? conversion rate for over 60s
/*among*/ SELECT avg(CONVERTED) FROM campaign_contacts WHERE AGE>60
/*among*/ SELECT avg(CONVERTED) FROM campaign_contacts WHERE AGE>=60
--? What share of responders went on to buy?
/*among*/ SELECT avg(CONVERTED) FROM campaign_contacts WHERE RESPONDED=1
--? Do women convert better than men?
/*among*/ SELECT avg(CONVERTED) FROM campaign_contacts WHERE GENDER<>'Unknown' GROUP BY GENDER
--? sales by month
SELECT sum(SALE_AMT) FROM campaign_contacts GROUP BY month(CONTACT_DT)
--? Phone vs email response rate
/*among*/ SELECT avg(RESPONDED) FROM campaign_contacts WHERE CHANNEL IN ('Phone','Email') GROUP BY CHANNEL
--? Which region has the best conversion rate?
/*first*/ SELECT REGION FROM campaign_contacts GROUP BY 1 ORDER BY avg(CONVERTED) DESC
--? Which occupation has the highest average income?
/*first*/ SELECT OCCUPATION FROM campaign_contacts WHERE OCCUPATION<>'Unknown' GROUP BY 1 ORDER BY avg(TRY_CAST(INCOME AS DOUBLE)) DESC
--? How many people did we contact last month? >> how many of them converted?
SELECT sum(CONVERTED) FROM campaign_contacts WHERE month(CONTACT_DT)=11
--? What's the average income of our customers? >> by region
SELECT avg(TRY_CAST(INCOME AS DOUBLE)) FROM campaign_contacts GROUP BY REGION
--? conversions by channel >> just October
SELECT sum(CONVERTED) FROM campaign_contacts WHERE month(CONTACT_DT)=10 GROUP BY CHANNEL
--? Which agent made the most sales?
--? average call length
