-- today: 2024-07-03
-- weight: 3
CREATE TABLE CardHolders AS SELECT 708000000+i*91 AS "CLIENT_NO", if(rnd(i,'922s0')<.17,'Attrited','Existing') AS "Account_Flag", num(i,'922s1',22,74) AS "Holder_Age", pick(i,'922s2',['F','M']) AS "Gender", pick(i,'922s3',['Graduate','High School','College','Unknown','Doctorate']) AS "Education", pick(i,'922s4',['Under $40K','$40K - $60K','$60K - $80K','$80K +']) AS "Income_Band", pick(i,'922s5',['Blue','Blue','Blue','Silver','Gold','Platinum']) AS "Card_Tier", (date '2019-01-01'+num(i,'922s6',0,date '2023-06-30'-date '2019-01-01')::int) AS "Open_Dt", num(i,'922s7',0,6) AS "Inactive_Mths_12m", num(i,'922s8',0,5) AS "Contacts_12m", num(i,'922s9',15,340)*100 AS "Credit_Lim", if(rnd(i,'922s10')<.25,0,round("Credit_Lim"*rnd(i,'922s11')*.6)) AS "Revolving_Bal", "Credit_Lim"-"Revolving_Bal" AS "Open_To_Buy", num(i,'922s12',500,18000) AS "Spend_Amt_12m", "Spend_Amt_12m"//num(i,'922s13',45,90) AS "Trans_Ct_12m", round("Revolving_Bal"/"Credit_Lim",3) AS "Util_Ratio" FROM range(2200) t(i)  ORDER BY i;
--? How many existing customers do we have?
SELECT count(*) FROM CardHolders WHERE not ("Account_Flag"='Attrited')
--? How many existing customers do we have? >> by card tier
SELECT count(*) FROM CardHolders WHERE not ("Account_Flag"='Attrited') GROUP BY "Card_Tier"
--? Average credit limit
SELECT avg("Credit_Lim") FROM CardHolders
SELECT avg("Credit_Lim") FROM CardHolders WHERE not ("Account_Flag"='Attrited')
--? Average credit limit >> for gold cards?
SELECT avg("Credit_Lim") FROM CardHolders WHERE "Card_Tier"='Gold'
SELECT avg("Credit_Lim") FROM CardHolders WHERE "Card_Tier"='Gold' and not ("Account_Flag"='Attrited')
--? total revolving balance
SELECT sum("Revolving_Bal") FROM CardHolders
SELECT sum("Revolving_Bal") FROM CardHolders WHERE not ("Account_Flag"='Attrited')
--? Customers by income band
SELECT count(*) FROM CardHolders GROUP BY "Income_Band"
SELECT count(*) FROM CardHolders WHERE not ("Account_Flag"='Attrited') GROUP BY "Income_Band"
--? Average age of platinum holders
SELECT avg("Holder_Age") FROM CardHolders WHERE "Card_Tier"='Platinum'
--? How many accounts were opened in 2022?
SELECT count(*) FROM CardHolders WHERE year("Open_Dt")=2022
--? total spend by gender
SELECT sum("Spend_Amt_12m") FROM CardHolders GROUP BY "Gender"
--? How many customers are over 60?
SELECT count(*) FROM CardHolders WHERE "Holder_Age">60
SELECT count(*) FROM CardHolders WHERE "Holder_Age">60 and not ("Account_Flag"='Attrited')
--? customers with a zero balance, how many
SELECT count(*) FROM CardHolders WHERE "Revolving_Bal"=0
SELECT count(*) FROM CardHolders WHERE "Revolving_Bal"=0 and not ("Account_Flag"='Attrited')
--? Average transactions per customer
SELECT avg("Trans_Ct_12m") FROM CardHolders
--? How many were inactive for 3 months or more?
SELECT count(*) FROM CardHolders WHERE "Inactive_Mths_12m">=3
--? How many people have left us?
SELECT count(*) FROM CardHolders WHERE ("Account_Flag"='Attrited')
--? How much do people owe us?
SELECT sum("Revolving_Bal") FROM CardHolders
SELECT sum("Revolving_Bal") FROM CardHolders WHERE not ("Account_Flag"='Attrited')
--? What's our churn rate?
/*among*/ SELECT (SELECT count(*) FROM CardHolders WHERE (("Account_Flag"='Attrited')))/(SELECT count(*) FROM CardHolders)
--? Attrition rate by education
SELECT avg(("Account_Flag"='Attrited')::int) FROM CardHolders GROUP BY "Education"
--? Share of spend on blue cards
/*among*/ SELECT (SELECT sum("Spend_Amt_12m") FROM CardHolders WHERE ("Card_Tier"='Blue'))/(SELECT sum("Spend_Amt_12m") FROM CardHolders)
--? Spend per transaction
/*among*/ SELECT sum("Spend_Amt_12m")/sum("Trans_Ct_12m") FROM CardHolders
/*among*/ SELECT avg("Spend_Amt_12m"/"Trans_Ct_12m") FROM CardHolders
--? New accounts per year
SELECT count(*) FROM CardHolders GROUP BY year("Open_Dt")
--? Do women spend more than men?
/*among*/ SELECT (SELECT avg("Spend_Amt_12m") FROM CardHolders WHERE "Gender"='F'), (SELECT avg("Spend_Amt_12m") FROM CardHolders WHERE "Gender"='M')
/*among*/ SELECT (SELECT avg("Spend_Amt_12m") FROM CardHolders WHERE "Gender"='F')-(SELECT avg("Spend_Amt_12m") FROM CardHolders WHERE "Gender"='M')
/*among*/ SELECT (SELECT sum("Spend_Amt_12m") FROM CardHolders WHERE "Gender"='F'), (SELECT sum("Spend_Amt_12m") FROM CardHolders WHERE "Gender"='M')
/*among*/ SELECT (SELECT sum("Spend_Amt_12m") FROM CardHolders WHERE "Gender"='F')-(SELECT sum("Spend_Amt_12m") FROM CardHolders WHERE "Gender"='M')
--? utilisation, attrited vs existing
/*among*/ SELECT (SELECT avg("Util_Ratio") FROM CardHolders WHERE ("Account_Flag"='Attrited')), (SELECT avg("Util_Ratio") FROM CardHolders WHERE not ("Account_Flag"='Attrited'))
/*among*/ SELECT (SELECT avg("Util_Ratio") FROM CardHolders WHERE ("Account_Flag"='Attrited'))-(SELECT avg("Util_Ratio") FROM CardHolders WHERE not ("Account_Flag"='Attrited'))
--? Accounts opened 2022 vs 2021
/*among*/ SELECT (SELECT count(*) FROM CardHolders WHERE year("Open_Dt")=2022), (SELECT count(*) FROM CardHolders WHERE year("Open_Dt")=2021)
/*among*/ SELECT (SELECT count(*) FROM CardHolders WHERE year("Open_Dt")=2022)-(SELECT count(*) FROM CardHolders WHERE year("Open_Dt")=2021)
/*among*/ SELECT (SELECT count(*) FROM CardHolders WHERE year("Open_Dt")=2022)/(SELECT count(*) FROM CardHolders WHERE year("Open_Dt")=2021)-1
--? Which tier has the highest attrition?
/*first*/ SELECT "Card_Tier" FROM CardHolders GROUP BY "Card_Tier" ORDER BY avg(("Account_Flag"='Attrited')::int) DESC NULLS LAST
--? Which tier has the highest attrition? >> and the lowest?
/*first*/ SELECT "Card_Tier" FROM CardHolders GROUP BY "Card_Tier" ORDER BY avg(("Account_Flag"='Attrited')::int) ASC NULLS LAST
--? Top 5 clients by balance
SELECT "CLIENT_NO" FROM CardHolders GROUP BY "CLIENT_NO" ORDER BY sum("Revolving_Bal") DESC NULLS LAST LIMIT 5
SELECT "CLIENT_NO" FROM CardHolders WHERE not ("Account_Flag"='Attrited') GROUP BY "CLIENT_NO" ORDER BY sum("Revolving_Bal") DESC NULLS LAST LIMIT 5
--? Which income band spends most?
/*first*/ SELECT "Income_Band" FROM CardHolders GROUP BY "Income_Band" ORDER BY sum("Spend_Amt_12m") DESC NULLS LAST
/*first*/ SELECT "Income_Band" FROM CardHolders GROUP BY "Income_Band" ORDER BY avg("Spend_Amt_12m") DESC NULLS LAST
--? education level with the lowest average limit
/*first*/ SELECT "Education" FROM CardHolders GROUP BY "Education" ORDER BY avg("Credit_Lim") ASC NULLS LAST
--? Average credit score by tier
--? How much interest did we earn last year?
