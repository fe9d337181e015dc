-- today: 2016-02-01
-- weight: 3
CREATE TABLE mpls_demographics AS FROM rdataset('carData/MplsDemo');
--? What's our total population?
SELECT sum(population) FROM mpls_demographics
--? How many neighborhoods do we have?
SELECT count(*) FROM mpls_demographics
--? Household income in Linden Hills
SELECT hhIncome FROM mpls_demographics WHERE neighborhood='Linden Hills'
--? poverty rate in Jordan
SELECT poverty FROM mpls_demographics WHERE neighborhood='Jordan'
--? How many neighborhoods have more than 5,000 residents?
SELECT count(*) FROM mpls_demographics WHERE population>5000
--? average household income
SELECT avg(hhIncome) FROM mpls_demographics
SELECT sum(hhIncome*population)/sum(population) FROM mpls_demographics
--? Population of Whittier
SELECT population FROM mpls_demographics WHERE neighborhood='Whittier'
--? Which neighborhoods have household income under 25,000?
SELECT neighborhood FROM mpls_demographics WHERE hhIncome<25000
--? What's the poorest part of town?
/*first*/ SELECT neighborhood FROM mpls_demographics ORDER BY hhIncome
/*first*/ SELECT neighborhood FROM mpls_demographics ORDER BY poverty DESC
--? Where is the share of immigrants highest?
/*first*/ SELECT neighborhood FROM mpls_demographics ORDER BY foreignBorn DESC
--? How many people live in Seward?
SELECT population FROM mpls_demographics WHERE neighborhood='Seward'
--? which area is best educated?
/*first*/ SELECT neighborhood FROM mpls_demographics ORDER BY collegeGrad DESC
--? What share of our population lives in Longfellow?
/*among*/ SELECT (SELECT population FROM mpls_demographics WHERE neighborhood='Longfellow')/(SELECT sum(population) FROM mpls_demographics)
--? What percent of Cedar Riverside is foreign born?
/*among*/ SELECT foreignBorn FROM mpls_demographics WHERE neighborhood='Cedar Riverside'
--? what share of neighborhoods are more than half white
/*among*/ SELECT avg((white>0.5)::INT) FROM mpls_demographics
--? Downtown East vs Downtown West population
/*among*/ SELECT (SELECT population FROM mpls_demographics WHERE neighborhood='Downtown West'), (SELECT population FROM mpls_demographics WHERE neighborhood='Downtown East')
/*among*/ SELECT (SELECT population FROM mpls_demographics WHERE neighborhood='Downtown West')-(SELECT population FROM mpls_demographics WHERE neighborhood='Downtown East')
/*among*/ SELECT (SELECT population FROM mpls_demographics WHERE neighborhood='Downtown East')-(SELECT population FROM mpls_demographics WHERE neighborhood='Downtown West')
--? Is income higher in Fulton than in Kenny?
/*among*/ SELECT (SELECT hhIncome FROM mpls_demographics WHERE neighborhood='Fulton'), (SELECT hhIncome FROM mpls_demographics WHERE neighborhood='Kenny')
/*among*/ SELECT (SELECT hhIncome FROM mpls_demographics WHERE neighborhood='Fulton')-(SELECT hhIncome FROM mpls_demographics WHERE neighborhood='Kenny')
--? compare college graduates in North Loop and Hawthorne
/*among*/ SELECT (SELECT collegeGrad FROM mpls_demographics WHERE neighborhood='North Loop'), (SELECT collegeGrad FROM mpls_demographics WHERE neighborhood='Hawthorne')
/*among*/ SELECT (SELECT collegeGrad FROM mpls_demographics WHERE neighborhood='North Loop')-(SELECT collegeGrad FROM mpls_demographics WHERE neighborhood='Hawthorne')
--? Top 5 neighborhoods by population
SELECT neighborhood FROM mpls_demographics ORDER BY population DESC LIMIT 5
--? Which neighborhood has the highest poverty?
/*first*/ SELECT neighborhood FROM mpls_demographics ORDER BY poverty DESC
--? Household income in Linden Hills >> and Powderhorn Park?
SELECT hhIncome FROM mpls_demographics WHERE neighborhood='Powderhorn Park'
--? Top 5 neighborhoods by population >> how many people is that in total?
SELECT sum(population) FROM (SELECT population FROM mpls_demographics ORDER BY 1 DESC LIMIT 5)
--? Population of Whittier >> what about its poverty rate
SELECT poverty FROM mpls_demographics WHERE neighborhood='Whittier'
--? What percent of Whittier is Hispanic?
--? How much has our population grown since 2010?
